import { readJournal } from "@countonce/pipeline/books";
import { sourceIfSample } from "@countonce/pipeline-core";
import { may } from "@countonce/pipeline-core/access";
import type { Metadata } from "next";
import { Deed } from "../../../components/deed.tsx";
import { Columns, Footnote, PageHeader, Panel, Stack } from "../../../components/layout.tsx";
import { Notice } from "../../../components/notice.tsx";
import { page } from "../../../components/page.tsx";
import { SampleNotice } from "../../../components/sample-notice.tsx";
import { Tag } from "../../../components/tag.tsx";
import { wholeNumber } from "../../../data/parameters.ts";
import { SECTIONS } from "../../../sections.ts";
import { linesInBrief } from "../brief.ts";
import { booksParent } from "../frame.tsx";
import { describeLines, SumsTable } from "../sums.tsx";
import { readBooksView } from "../view.ts";
import { Files } from "./files.tsx";
import { Lines } from "./lines.tsx";
import { VoidExport } from "./void.tsx";

export const metadata: Metadata = { title: "Export" };

export default page(SECTIONS.books, async ({ db, actor, query }) => {
  const number = wholeNumber(query.number, "export");
  const { sample, last } = await readBooksView(db, query);
  const journal = await readJournal(db, number, sample);
  const { through, currency, exported_by, exported_at, voided_by, voided_at, voided_note } = journal;
  const brief = linesInBrief(journal.lines);
  const mayFetch = may(actor, "export");
  return (
    <>
      <PageHeader
        title={`Export ${number}`}
        parent={booksParent(sample)}
        tags={voided_at && <Tag tone="warn">void</Tag>}
        actions={last?.export === number && <VoidExport number={number} sample={sample} />}
      >
        Up to {through}, in {currency}. Made <Deed by={exported_by} at={exported_at} />.
      </PageHeader>
      <SampleNotice source={sourceIfSample(sample)} />
      {voided_at && (
        <Notice tone="warn" title="Do not import this export">
          <p>
            Voided <Deed by={voided_by ?? ""} at={voided_at} note={voided_note} />
          </p>
          <p>Its amounts go into a later export, so it has no files.</p>
        </Notice>
      )}
      <Columns>
        {!voided_at && mayFetch && <Stack>{await Files({ db, actor }, journal, query)}</Stack>}
        <Stack>
          <Panel title="Sums" note={describeLines(brief)} flush>
            <SumsTable label="Sums" sums={brief.sums} currency={currency} />
          </Panel>
        </Stack>
      </Columns>
      <Lines journal={journal} query={query} />
      {!voided_at && !mayFetch && <Footnote>Only an admin can fetch its files.</Footnote>}
    </>
  );
});
