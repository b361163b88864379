import {
  readCrossedOrders,
  readDeliveries,
  readInboxes,
  readRefusals,
  readSources,
  readSourceVersions,
  readWebhookStates,
} from "@countonce/db/reads";
import { DEFAULT_SOURCE } from "@countonce/pipeline-core";
import type { Metadata } from "next";
import { IfMay } from "../../components/actor.tsx";
import { LinkButton } from "../../components/buttons.tsx";
import { PageHeader } from "../../components/layout.tsx";
import { page } from "../../components/page.tsx";
import { Refresh } from "../../components/refresh.tsx";
import { href, NEW_SOURCE } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import { SourcePanel } from "./source-panel.tsx";
import { WebhookDoubts } from "./webhook-doubts.tsx";

export const metadata: Metadata = { title: SECTIONS.sources.title };

export default page(SECTIONS.sources, async ({ db }) => {
  const [sources, versions, deliveries, inboxes, webhooks, refusals, crossed] = await Promise.all([
    readSources(db),
    readSourceVersions(db),
    readDeliveries(db),
    readInboxes(db),
    readWebhookStates(db),
    readRefusals(db),
    readCrossedOrders(db),
  ]);
  const deliveriesOf = (name: string) => deliveries.find(({ source }) => source === name);
  // Those in use come first; the two that always exist may never be.
  const rank = ({ name, is_sample }: (typeof sources)[number]): number =>
    is_sample ? 2 : name === DEFAULT_SOURCE && !deliveriesOf(name) ? 1 : 0;
  return (
    <>
      <PageHeader
        title={SECTIONS.sources.title}
        actions={
          <IfMay right="change_sources">
            <LinkButton href={NEW_SOURCE}>Add a source</LinkButton>
            <LinkButton href={href(NEW_SOURCE, { from: "webhooks" })}>Set up webhooks</LinkButton>
          </IfMay>
        }
      >
        Each till, shop, payment provider or bank that sends files or webhooks, and how they are read.
      </PageHeader>
      {sources
        .toSorted((a, b) => rank(a) - rank(b))
        .map((source) => (
          <SourcePanel
            key={source.id}
            source={source}
            versions={versions.filter(({ source_id }) => source_id === source.id)}
            deliveries={deliveriesOf(source.name)}
            webhooks={webhooks.find((state) => state.source === source.name)}
            inbox={inboxes.find((inbox) => inbox.source === source.name)}
          >
            <WebhookDoubts
              source={source.name}
              refusals={refusals.filter((some) => some.source === source.name)}
              crossed={crossed.filter((order) => order.source === source.name)}
            />
          </SourcePanel>
        ))}
      {inboxes.length + webhooks.length > 0 && <Refresh everyMs={3000} />}
    </>
  );
});
