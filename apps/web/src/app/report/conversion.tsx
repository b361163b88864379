// What the report's pages do and say about figures in one currency.

import { ifRated } from "@countonce/pipeline-core";
import type { ReactNode } from "react";
import { IfMay } from "../../components/actor.tsx";
import { Notice } from "../../components/notice.tsx";
import { Link } from "../../components/text.tsx";
import type { Query } from "../../data/parameters.ts";
import { href, RATES, RATES_USED } from "../../links.ts";
import type { ReportView } from "./view.ts";

type Asked = ReportView["report"];

/** The figures that were asked for. If they lack a rate, it gives them in their own currencies, and says why. */
export function readConverted<Figures>(
  asked: Asked,
  read: (report: Asked) => Promise<Figures>,
): Promise<{ figures: Figures; report: Asked; whyNot: string | undefined }> {
  const readAs = async (report: Asked, whyNot?: string) => ({ figures: await read(report), report, whyNot });
  return ifRated(readAs(asked), (why) => readAs({ ...asked, in: undefined }, why));
}

interface MissingProps {
  title: string;
  /** Names the currency and the day. Nothing is shown without it. */
  message: string | undefined;
  /** The page's own, which the Rates page keeps for the way back. */
  query: Query;
  /** The filters of the figures that lack the rate. */
  filters?: Query;
}

export function MissingRate({ title, message, query, filters }: MissingProps): ReactNode {
  if (!message) return null;
  const rates = href(RATES, query);
  return (
    <Notice tone="warn" title={title} message={message}>
      <p>
        <IfMay
          right="load_rates"
          otherwise={
            <>
              Ask an admin to <Link href={rates}>load rates</Link>
            </>
          }
        >
          <Link href={rates}>Load rates</Link>
        </IfMay>
        {filters && (
          <>
            , or <Link href={href(RATES_USED, filters)}>see all the days that lack one</Link>
          </>
        )}
        .
      </p>
    </Notice>
  );
}

/** Above the entries of a converted figure. */
export function OwnCurrencies({ query }: { query: Query }): ReactNode {
  if (!query.in) return null;
  return (
    <Notice tone="calm" title="These entries are in their own currencies">
      <p>
        For the figure in {query.in}, each day's sum is converted at that day's rate.{" "}
        <Link href={href(RATES_USED, { ...query, after: null })}>See the rates</Link>.
      </p>
    </Notice>
  );
}
