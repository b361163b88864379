import { EventEmitter } from "node:events";
import { closeDatabase, openDatabase } from "@countonce/db";
import { openTemporal, readTemporalSettings, type TemporalSettings } from "@countonce/pipeline/runs";
import { type Passage, startProxy } from "./proxy.ts";
import { startPostgres, startTemporal } from "./servers.ts";
import { startReceiver } from "./webhooks.ts";
import { workerOf } from "./workers.ts";

/** Postgres, Temporal, three workers, two receivers of webhooks and a client. Each part's end is added to `stops` as it starts. */
export async function startStack(
  home: string,
  program: string,
  halt: AbortController,
  stops: (() => unknown)[],
  alter: (bytes: Buffer) => Buffer,
) {
  async function own<Part extends { stop(): unknown }>(starting: Part | Promise<Part>) {
    const part = await starting;
    stops.push(part.stop);
    return part;
  }
  const starting = [own(startPostgres(home, halt.signal)), own(startTemporal(home, halt.signal))] as const;
  await Promise.allSettled(starting);
  const [postgres, temporal] = await Promise.all(starting);

  const traffic = new EventEmitter<{ passage: [Passage] }>();
  const proxies = await Promise.all(
    [0, 1, 2, 3, 4, 5].map(() =>
      startProxy(postgres.url, (passage) => traffic.emit("passage", passage), alter),
    ),
  );
  stops.push(...proxies.map((proxy) => proxy.close));
  const [clientProxy, workerProxies, receiverProxies] = [proxies[0], proxies.slice(1, 4), proxies.slice(4)];
  const workers = workerProxies.map((proxy, i) =>
    workerOf({ name: `worker-${i + 1}`, home, program, proxy, temporalAddress: temporal.address }, halt),
  );
  stops.push(...workers.map((worker) => worker.stop));
  await Promise.all(workers.map((worker) => worker.start()));
  const receivers = await Promise.all(
    receiverProxies.map((proxy, i) => own(startReceiver(`receiver-${i + 1}`, home, proxy, halt.signal))),
  );

  const db = openDatabase(clientProxy.url, { connections: 30 });
  const settings = (await readTemporalSettings({ TEMPORAL_ADDRESS: temporal.address })) as TemporalSettings;
  const runner = { db, temporal: await openTemporal(db, settings) };
  stops.push(() => Promise.all([runner.temporal.close(), closeDatabase(db, 0)]));
  return { postgres, temporal, traffic, proxies, workers, receivers, runner };
}

export type Stack = Awaited<ReturnType<typeof startStack>>;
