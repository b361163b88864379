import { WrongFilters } from "@countonce/pipeline/lists";
import { requireRight } from "@countonce/pipeline-core/access";
import { CountonceError, type ErrorCode, type ErrorKind } from "@countonce/pipeline-core/errors";
import type { ReactNode } from "react";
import { reader, type Visit } from "../data/actor.ts";
import { database } from "../data/database.ts";
import { explain } from "../data/explain.ts";
import { givenTwice, type Query, readQuery } from "../data/parameters.ts";
import { statusOf } from "../data/route.ts";
import { SECTIONS, type Section } from "../sections.ts";
import { setPageStatus } from "../server/page-status.ts";
import { FollowRole } from "./actor.tsx";
import { type Mistakes, MistakesProvider } from "./filter-input.tsx";
import { PageHeader } from "./layout.tsx";
import { Notice } from "./notice.tsx";
import { Refresh } from "./refresh.tsx";
import { Link } from "./text.tsx";

export interface PageProps<Params> {
  params: Promise<Params>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

const TITLES: Record<ErrorKind, string> = {
  usage: "This link cannot be followed",
  refused: "The file cannot be read",
  outage: "Postgres is unavailable",
  failed: "This page cannot be read",
};

const OWN_TITLES: Partial<Record<ErrorCode, string>> = {
  not_found: "Not found",
  forbidden: "This page is not open to you",
};

/** Draws the page without any wrong filter, so that its form is there to mend it in. */
async function despiteMistakes(
  { query, repeated }: ReturnType<typeof readQuery>,
  render: (query: Query) => Promise<ReactNode>,
): Promise<ReactNode> {
  let first = repeated.length > 0 ? givenTwice(repeated) : undefined;
  const mistakes: Mistakes = Object.fromEntries(
    Object.entries(first?.mistakes ?? {}).map(([name, message]) => [name, { value: "", message }]),
  );
  for (;;) {
    try {
      const content = await render(
        Object.fromEntries(Object.entries(query).filter(([name]) => !(name in mistakes))),
      );
      if (first) setPageStatus(statusOf(first));
      return (
        <MistakesProvider value={mistakes}>
          {first && (
            <Notice
              tone="bad"
              title="A filter is wrong, so this page is shown without it"
              message={Object.values(mistakes)
                .map(({ message }) => message)
                .join("\n")}
            />
          )}
          {content}
        </MistakesProvider>
      );
    } catch (error) {
      // A page that cannot do without the wrong filter says what was wrong with it.
      if (!(error instanceof WrongFilters))
        throw (error instanceof CountonceError && error.kind === "usage" && first) || error;
      first ??= error;
      const more = Object.entries(error.mistakes).filter(([name]) => query[name] && !(name in mistakes));
      if (more.length === 0) throw first;
      for (const [name, message] of more) mistakes[name] = { value: query[name] ?? "", message };
    }
  }
}

/** A page that explains its own errors. Next would hide their messages. */
export function page<Params>(
  section: Section,
  render: (visit: Visit & { query: Query } & Params) => Promise<ReactNode>,
): (props: PageProps<Params>) => Promise<ReactNode> {
  return async ({ params, searchParams }) => {
    const query = readQuery(
      Object.entries(await searchParams).flatMap(([name, values = []]) =>
        [values].flat().map((value): [string, string] => [name, value]),
      ),
    );
    let following: ReactNode;
    try {
      const actor = await reader();
      following = <FollowRole role={actor.role} />;
      if (section.needs) requireRight(actor, section.needs);
      const visit = { ...(await params), db: database(), actor };
      const content = await despiteMistakes(query, (sound) => render({ ...visit, query: sound }));
      return (
        <>
          {content}
          {following}
        </>
      );
    } catch (thrown) {
      const error = explain(thrown);
      const { code, kind, message } = error;
      setPageStatus(statusOf(error));
      const title = OWN_TITLES[code] ?? TITLES[kind];
      const back = code === "forbidden" ? SECTIONS.overview : section;
      return (
        <>
          <PageHeader title={section.title} />
          <Notice tone={kind === "usage" ? "warn" : "bad"} title={title} message={message}>
            <p>
              <Link href={back.path}>{kind === "usage" ? `Back to ${back.title}` : "Try again"}</Link>
            </p>
          </Notice>
          {kind === "outage" && <Refresh everyMs={5000} />}
          {following}
        </>
      );
    }
  };
}
