// Advice that names a command, and what the console says in its place. Runs store their messages, so that is swapped in on display.

import { fieldsInWords } from "./codes.ts";

const WORDS = {
  loadFile: ["Load a file with `countonce ingest FILE`.", "Load a file under Upload."],
  addSource: ["Add one with `countonce source apply FILE.yaml`.", "Add one under Sources."],
  listRuns: ["`countonce runs` lists them.", "The Runs page lists them."],
  listFindings: ["`countonce reconcile` lists the findings", "The Reconcile page lists the findings"],
  listBatches: ["`countonce runs` shows each run's batch.", "Each run's page shows its batch."],
  listPayouts: ["`countonce payouts` lists them.", "The Payouts page lists them."],
  listBankLines: ["`countonce payouts show` lists the lines", "The payout's page lists the lines"],
  chooseSource: [
    "Choose the file's own source with --source, or let `countonce source init FILE` propose one.",
    "Upload it to its own source, or press Add a source under Sources.",
  ],
  chooseOneSource: ["Choose one of these with --source:", "Choose one of these as the Source:"],
  mapColumn: ["let `countonce source init FILE` map it", "press Add a source under Sources to map it"],
  giveSnapshotTime: ["(`--snapshot-at 2026-03-01T06:00:00Z`)", "(under Exported at)"],
  passCurrency: [", or pass --currency.", "."],
  reload: ["after a preview of the totals, add --reload.", "press Preview the reload."],
  previewReload: [
    "A reload first shows what it would change.",
    "Press Preview the reload to see what it would change.",
  ],
  rebuild: ["`countonce rebuild` will", "Rebuild, under Health, will"],
  verify: ["Run `countonce verify` to see", "Press Verify now, under Health, to see"],
  verifyAndRebuild: [
    "Run `countonce verify`, then `countonce rebuild`.",
    "Press Verify now and then Rebuild, under Health.",
  ],
  exportAgain: ["`countonce journal export` shows and exports", "The Books page shows and exports"],
  applyRole: [
    "if its sales are in no other source, and apply it.",
    "if its sales are in no other source. Change, under Sources, asks that as What its files hold.",
  ],
  setEncoding: [
    "Set the source's `encoding` to the file's own",
    "Give the file to Add a source, or to its source's Change, and choose its Encoding there",
  ],
} satisfies Record<string, [command: string, button: string]>;

export const ADVICE = Object.fromEntries(
  Object.entries(WORDS).map(([name, [command]]) => [name, command]),
) as Record<keyof typeof WORDS, string>;

export function inConsoleWords(message: string): string {
  return fieldsInWords(
    Object.values(WORDS).reduce((text, [command, button]) => text.replaceAll(command, button), message),
  );
}
