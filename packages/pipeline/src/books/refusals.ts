import type { CountonceError, ErrorCode } from "@countonce/pipeline-core";

interface Mend {
  title: string;
  path: string;
  command: string;
}

/** Where to put right what made an export refuse. */
export function mendOfRefusal({ code }: CountonceError, ofSample: boolean): Mend | undefined {
  const map = {
    path: ofSample ? "/books/map?sample=true" : "/books/map",
    command: ofSample ? "books accounts --sample" : "books accounts",
  };
  const mends: Partial<Record<ErrorCode, Mend>> = {
    books_needed: { title: "Map the accounts", ...map },
    unmapped_account: { title: "Finish the map of accounts", ...map },
    missing_rate: { title: "Load rates", path: "/report/rates", command: "rates load FILE" },
    unverified: { title: "Go to Health", path: "/health", command: "verify" },
    role_needed: { title: "Go to Sources", path: "/sources", command: "source list" },
  };
  return mends[code];
}
