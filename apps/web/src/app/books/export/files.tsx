import { journalFiles } from "@countonce/pipeline/books";
import {
  CountonceError,
  JOURNAL_FORMAT_NAMES,
  JOURNAL_SYSTEMS,
  type Journal,
  type JournalFormat,
} from "@countonce/pipeline-core";
import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { DownloadButton } from "../../../components/buttons.tsx";
import { Panel } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { Tabs } from "../../../components/tabs.tsx";
import type { Visit } from "../../../data/actor.ts";
import type { Query } from "../../../data/parameters.ts";
import { BOOKS_EXPORT, href } from "../../../links.ts";

const HOW_TO_IMPORT: Record<JournalFormat, string> = {
  xero: "In Xero, open Manual Journals and press Import. The journals arrive as drafts, so post them afterwards. Xero's tax return does not pick up their tax, so add that to it.",
  quickbooks:
    "In QuickBooks Online, open Settings, Import data, then Journal Entries, and choose the date format that starts with the year. Add their tax to your tax return yourself.",
  ledger: "Save it beside your main journal, and add a line there that includes it.",
  beancount: "Save it beside your main file, and add a line there that includes it.",
};

async function Downloads({ db, actor }: Visit, journal: Journal, format: JournalFormat): Promise<ReactNode> {
  let names: string[];
  try {
    const files = await journalFiles(db, journal.export, format, { actor, ofSample: journal.of_sample });
    names = files.map(({ name }) => name);
  } catch (error) {
    if (!(error instanceof CountonceError && error.kind === "usage")) throw error;
    return <Notice tone="warn" title="It has no file for this system" message={error.message} />;
  }
  const link = (file?: number): string =>
    href(`${BOOKS_EXPORT}/file`, { number: journal.export, sample: journal.of_sample, format, file });
  const isSplit = names.length > 1;
  return (
    <>
      <p>{HOW_TO_IMPORT[format]}</p>
      <p>
        <b>Import {isSplit ? "each file" : "the file"} once:</b> a second import would post it twice. If you
        lose a download, fetch it again. It is always the same.
      </p>
      <div>
        {isSplit ? (
          <DownloadButton href={link()}>All {names.length} files as a zip</DownloadButton>
        ) : (
          <DownloadButton href={link(1)}>{names[0]}</DownloadButton>
        )}
      </div>
      {isSplit && (
        <>
          <p>{JOURNAL_SYSTEMS[format]} limits the lines of a file. Here they are one by one:</p>
          <Group gap="6px 14px">
            {names.map((name, i) => (
              <a key={name} href={link(i + 1)} title={name}>
                File {i + 1}
              </a>
            ))}
          </Group>
        </>
      )}
    </>
  );
}

export async function Files(visit: Visit, journal: Journal, query: Query): Promise<ReactNode> {
  const format = JOURNAL_FORMAT_NAMES.find((name) => name === query.format) ?? journal.format ?? "xero";
  return (
    <Panel title="Files">
      <Tabs
        label="Accounting systems"
        tabs={JOURNAL_FORMAT_NAMES.map((name) => ({
          label: JOURNAL_SYSTEMS[name],
          href: href(BOOKS_EXPORT, { ...query, format: name }),
          current: name === format,
        }))}
      />
      {await Downloads(visit, journal, format)}
    </Panel>
  );
}
