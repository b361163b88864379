import { setTimeout as delay } from "node:timers/promises";
import type { DatabaseProxy, Passage } from "./proxy.ts";
import { type Random, randomFrom } from "./random.ts";
import { unlessOutage } from "./servers.ts";
import type { Stack } from "./stack.ts";
import { eventually } from "./violation.ts";

// The heartbeat timeout is 20 s.
const PAUSE_MS = 23_000;
const HOLD_MS = 2000;
const ARMED_AT_ONCE = 6;

/** Each kind's share of a thousand faults. Those that take long to recover from are rare. */
export const SHARES = {
  "cut in a transaction": 230,
  "cut in a repair": 30,
  "cut after a repair's COMMIT": 10,
  "kill a worker in a repair": 8,
  "cut in a close or reopening": 12,
  "cut after a close's or reopening's COMMIT": 8,
  "cut in an export": 30,
  "cut after an export's COMMIT": 10,
  "cut after the ledger's COMMIT": 130,
  "cut after another COMMIT": 150,
  "cut all of a process's connections": 150,
  "stall a commit's connection": 76,
  "kill a worker": 40,
  "pause a worker": 10,
  "cut in a webhook's write": 50,
  "cut in a gathering": 15,
  "kill a receiver": 25,
  "crash Postgres": 12,
  "restart Temporal": 4,
};

export type Kind = keyof typeof SHARES;
export type Tally = Record<string, { faults: number; in_flight: number; in_workers: number }>;

/** At least `count` faults, with one of each kind. Each kind is spread over the run, and none is left to its end. */
function plan(kinds: Kind[], count: number, random: Random): Kind[] {
  const total = kinds.reduce((sum, kind) => sum + SHARES[kind], 0);
  return kinds
    .flatMap((kind) => {
      const times = Math.ceil((count * SHARES[kind]) / total);
      return Array.from({ length: times }, (_, i) => ({ kind, at: (i + random.below(600) / 1000) / times }));
    })
    .sort((a, b) => a.at - b.at)
    .map(({ kind }) => kind);
}

const isWorking = (proxy: DatabaseProxy) => [...proxy.links].some((link) => link.work);
const isOfPeriods = ({ link }: Passage) => link.work === "periods";
const isOfExport = ({ link }: Passage) => link.work === "export";
/** Webhooks, closes and exports have faults of their own, and would otherwise draw those that are meant for runs. */
const isOfRun = (passage: Passage) =>
  passage.link.work !== "webhook" && !isOfPeriods(passage) && !isOfExport(passage);
const isStatement = (passage: Passage) => passage.moment === "statement" && isOfRun(passage);

/** Strikes the faults without waiting for their recoveries, which it returns. */
export async function strikeFaults(
  { postgres, temporal, traffic, proxies, workers, receivers }: Stack,
  { seed, faults, kinds }: { seed: string; faults: number; kinds: Kind[] },
  halt: AbortController,
  tally: Tally,
) {
  const random = randomFrom(`${seed} faults`);
  const recoveries: Promise<void>[] = [];
  const recover = (recovery: Promise<void>) => {
    recoveries.push(recovery.catch((error) => halt.abort(error)));
    return recoveries.at(-1);
  };
  let postgresIsBack: Promise<void> | undefined;
  let temporalIsBack: Promise<void> | undefined;

  /** Lets `skip` matching passages by, and acts on the next before its bytes go on. */
  async function at(matches: (passage: Passage) => boolean, skip: number, act: (passage: Passage) => void) {
    const struck = new Promise<DatabaseProxy>((resolve) => {
      traffic.on("passage", function listener(passage) {
        if (!passage.proxy.links.has(passage.link) || !matches(passage) || skip-- > 0) return;
        traffic.off("passage", listener);
        act(passage);
        resolve(passage.proxy);
      });
    });
    await Promise.race([struck, eventually("the work that a fault aims at", halt.signal, () => skip < 0)]);
    return [await struck];
  }

  /** Mostly aimed at a worker's transaction, at times blind. One worker is always left serving. */
  async function atWorker(act: (worker: Stack["workers"][number]) => Promise<void>, inRepair = false) {
    const serving = () => workers.filter((worker) => worker.isServing());
    await eventually("two workers to serve", halt.signal, () => serving().length > 1);
    const workerAt = ({ proxy }: Passage) => serving().find((worker) => worker.proxy === proxy);
    const aim = inRepair
      ? "statement"
      : random.pick(["statement", "statement", "statement", "committed", "blind"]);
    if (aim === "blind") {
      const worker = random.pick(serving());
      recover(act(worker));
      return [worker.proxy].filter(isWorking);
    }
    return at(
      (passage) =>
        passage.moment === aim &&
        (!inRepair || passage.link.repairs) &&
        serving().length > 1 &&
        workerAt(passage) !== undefined,
      random.below(aim === "statement" ? 50 : 3),
      (passage) => recover(act(workerAt(passage))),
    );
  }

  const cut = ({ link }: Passage) => link.cut();
  /** Each gives the processes in which it hit work in flight. */
  const STRIKES: Record<Kind, () => Promise<DatabaseProxy[]>> = {
    "cut in a transaction": () => at(isStatement, random.below(60), cut),
    "cut after the ledger's COMMIT": () =>
      at((p) => p.moment === "committed" && p.link.numbered && isOfRun(p), 0, cut),
    "cut after another COMMIT": () =>
      at((p) => p.moment === "committed" && !p.link.numbered && isOfRun(p), 0, cut),
    "cut in a repair": () => at((p) => isStatement(p) && p.link.repairs, random.below(40), cut),
    "cut after a repair's COMMIT": () => at((p) => p.moment === "committed" && p.link.repairs, 0, cut),
    "cut in a close or reopening": () => at(isOfPeriods, random.below(40), cut),
    "cut after a close's or reopening's COMMIT": () =>
      at((p) => p.moment === "committed" && isOfPeriods(p), 0, cut),
    // Anywhere, or once it has begun to store its postings.
    "cut in an export": () =>
      random.oneIn(2)
        ? at(isOfExport, random.below(40), cut)
        : at((p) => isOfExport(p) && p.link.numbered, random.below(5), cut),
    "cut after an export's COMMIT": () =>
      at((p) => p.moment === "committed" && isOfExport(p) && p.link.numbered, 0, cut),
    "kill a worker in a repair": () => atWorker((worker) => worker.restart(), true),
    async "cut all of a process's connections"() {
      // Any process, at a moment when some process is at work.
      await at(isStatement, random.below(60), () => {});
      const proxy = random.pick(proxies);
      const hit = [proxy].filter(isWorking);
      for (const link of proxy.links) link.cut();
      return hit;
    },
    // Gives other commits of the source time to overtake, if anything lets them.
    "stall a commit's connection": () =>
      at(
        (passage) => isStatement(passage) && passage.link.work === "commit",
        random.below(25),
        ({ link }) => recover(delay(HOLD_MS).then(link.hold())),
      ),
    // Before the statement, or between its commit and its answer.
    "cut in a webhook's write": () => at((p) => p.link.work === "webhook", random.below(6), cut),
    "cut in a gathering": () => at((p) => p.link.work === "gather", random.below(3), cut),
    "kill a receiver"() {
      const receiverAt = ({ proxy }: Passage) => receivers.find((receiver) => receiver.proxy === proxy);
      return at(
        (passage) => passage.link.work === "webhook" && receivers.every((receiver) => receiver.isServing()),
        random.below(6),
        (passage) => {
          // Cut too, so that a write which has not reached Postgres yet never does.
          recover(receiverAt(passage).restart());
          cut(passage);
        },
      );
    },
    "kill a worker": () => atWorker((worker) => worker.restart()),
    "pause a worker": () => atWorker((worker) => worker.pause(PAUSE_MS)),
    async "crash Postgres"() {
      await postgresIsBack;
      const crash = await postgres.prepareCrash();
      let hit: DatabaseProxy[] = [];
      await at(isStatement, random.below(50), () => {
        hit = proxies.filter(isWorking);
        postgresIsBack = recover(crash());
      });
      return hit;
    },
    async "restart Temporal"() {
      await temporalIsBack;
      const open = await postgres.db.$client`
        select from countonce.runs where status = 'running' and executor = 'temporal'`.catch(unlessOutage);
      temporalIsBack = recover(temporal.restart());
      return open?.count ? workers.map((worker) => worker.proxy) : [];
    },
  };

  async function strike(kind: Kind) {
    const hit = await STRIKES[kind]();
    tally[kind] ??= { faults: 0, in_flight: 0, in_workers: 0 };
    tally[kind].faults++;
    tally[kind].in_flight += Number(hit.length > 0);
    tally[kind].in_workers += Number(workers.some((worker) => hit.includes(worker.proxy)));
  }

  // Paced by the work and not by the clock. Faults of one kind take turns, so that some work gets through.
  const queue = plan(kinds, faults, random);
  const turns: Record<string, Promise<void>> = {};
  async function lane() {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const kind = next;
      // Repairs, closes and exports are few. If a cut were always armed for them, none would reach its COMMIT.
      const aim = /repair|close|export/.exec(kind)?.[0] ?? kind;
      turns[aim] = Promise.resolve(turns[aim]).then(() => strike(kind));
      await turns[aim];
    }
  }
  await Promise.all(Array.from({ length: ARMED_AT_ONCE }, lane));
  return recoveries;
}
