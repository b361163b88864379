// What the pages of the Books section have in common.

import { sourceIfSample } from "@countonce/pipeline-core";
import type { ReactNode } from "react";
import { PageHeader } from "../../components/layout.tsx";
import { SampleNotice } from "../../components/sample-notice.tsx";
import { ViewTabs } from "../../components/tabs.tsx";
import { BOOKS_MAP, href } from "../../links.ts";
import { SECTIONS, type Section } from "../../sections.ts";

const VIEWS = { Exports: SECTIONS.books.path, "Map of accounts": BOOKS_MAP };

export const booksParent = (sample: boolean): Section => ({
  ...SECTIONS.books,
  path: href(SECTIONS.books.path, { sample }),
});

interface Props {
  path: string;
  sample: boolean;
  children: ReactNode;
}

export function BooksHeader({ path, sample, children }: Props): ReactNode {
  return (
    <>
      <PageHeader title={SECTIONS.books.title}>{children}</PageHeader>
      <SampleNotice source={sourceIfSample(sample)} />
      <ViewTabs views={VIEWS} path={path} query={{ sample }} />
    </>
  );
}
