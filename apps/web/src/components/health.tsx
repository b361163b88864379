"use client";

import { plural } from "@countonce/pipeline-core/display";
import { Affix } from "@mantine/core";
import { useOffline } from "next/offline";
import { createContext, type ReactNode, use } from "react";
import type { Health } from "../data/health.ts";
import { Notice } from "./notice.tsx";
import { Tag, type Tone } from "./tag.tsx";
import { usePolled } from "./use-polled.ts";

type KnownHealth = Health | { state: "no_console"; message: string };

const POLL_MS = 5000;
const NO_CONSOLE: KnownHealth = {
  state: "no_console",
  message: "It has stopped, or your sign-in has ended, so this page may be out of date. Reload it.",
};
const FAULTS = {
  no_worker: "No worker is running",
  no_temporal: "Temporal is unreachable",
  no_postgres: "Postgres is unavailable",
  no_console: "The console is silent",
};

const HealthContext = createContext<KnownHealth | undefined>(undefined);

/** The browser asks after the page has loaded, so an outage never slows a page. */
export function HealthProvider({ children }: { children: ReactNode }): ReactNode {
  const health = usePolled<Health>("/live/health", POLL_MS);
  const isOffline = useOffline();
  return (
    <HealthContext value={health === null ? NO_CONSOLE : health}>
      {children}
      {isOffline && (
        <Affix position={{ bottom: 12, left: 12, right: 12 }} zIndex={300}>
          <Notice
            tone="bad"
            title="There is no connection to the console"
            message="This page goes on by itself once it is back."
          />
        </Affix>
      )}
    </HealthContext>
  );
}

/** Undefined until the first answer. */
export function useHealth(): KnownHealth | undefined {
  return use(HealthContext);
}

/** Without a worker a run can still start: it waits. */
export function useCanStartRuns(): boolean {
  const state = useHealth()?.state;
  return state !== "no_temporal" && state !== "no_postgres";
}

export function describeFault(state: keyof typeof FAULTS): { title: string; tone: Tone } {
  return { title: FAULTS[state], tone: state === "no_worker" ? "warn" : "bad" };
}

export function HealthTag(): ReactNode {
  const health = useHealth();
  if (!health) return <Tag tone="calm">Checking Temporal…</Tag>;
  if (health.state === "ready") return <Tag tone="good">{plural(health.workers, "worker")} ready</Tag>;
  const { title, tone } = describeFault(health.state);
  return <Tag tone={tone}>{title}</Tag>;
}

/** Goes beside an action, to say why it cannot run or will wait. */
export function HealthNotice(): ReactNode {
  const health = useHealth();
  if (!health || health.state === "ready") return null;
  return <Notice {...describeFault(health.state)} message={health.message} />;
}
