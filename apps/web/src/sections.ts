import type { Right } from "@countonce/pipeline-core/access";

export interface Section {
  title: string;
  path: string;
  /** Without it, the page is refused and left out of the navigation. */
  needs?: Right;
}

export const SECTIONS = {
  overview: { title: "Overview", path: "/" },
  monthEnd: { title: "Month end", path: "/month-end" },
  report: { title: "Report", path: "/report" },
  reconcile: { title: "Reconcile", path: "/reconcile" },
  payouts: { title: "Payouts", path: "/payouts" },
  books: { title: "Books", path: "/books" },
  runs: { title: "Runs", path: "/runs" },
  groups: { title: "Daily groups", path: "/groups" },
  orders: { title: "Orders", path: "/orders" },
  ledger: { title: "Ledger", path: "/ledger" },
  quarantine: { title: "Quarantine", path: "/quarantine", needs: "see_rows" },
  sources: { title: "Sources", path: "/sources" },
  upload: { title: "Upload", path: "/upload", needs: "deliver" },
  audit: { title: "Audit trail", path: "/audit", needs: "see_audit" },
  people: { title: "People and keys", path: "/people", needs: "manage_people" },
  erase: { title: "Erase a customer", path: "/erase", needs: "erase" },
  account: { title: "Your account", path: "/account" },
  health: { title: "Health", path: "/health" },
  howItWorks: { title: "How it works", path: "/how-it-works" },
} as const satisfies Record<string, Section>;

/** For the pages of a run that show its delivered rows. */
export const RUN_ROWS: Section = { ...SECTIONS.runs, needs: "see_rows" };
