import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { LOOPBACK } from "@countonce/local-stack";

/** How a transaction's work is known from its SQL. If one goes stale, the faults that wait for it fail the run. */
const MARKS = [
  ["receive", 'insert into "countonce"."files"'],
  ["open", 'insert into "countonce"."runs"'],
  ["validate", "create unlogged table"],
  ["commit", "/* Lock the source */"],
  ["periods", `pg_advisory_xact_lock(${0x70657269})`],
  ["export", 'lock table "countonce"."exports"'],
  ["gate", "select status, on_conflict"],
  ["webhook", 'insert into "countonce"."webhook_bodies"'],
  ["gather", 'insert into "countonce"."webhook_batches"'],
] as const;
const UNDOES = "set undone_by";
const TAKES_NUMBER = ["last_commit_number + 1", 'insert into "countonce"."export_postings"'];
// Postgres's own messages: CommandComplete for a COMMIT, and ReadyForQuery outside a transaction.
const COMMITTED = "C\0\0\0\x0bCOMMIT\0";
const ENDED_ALONE = /(?:SELECT|INSERT 0) \d+\0/;
const IDLE = "Z\0\0\0\x05I";

export interface Link {
  /** What its open transaction is doing. */
  work: (typeof MARKS)[number][0] | null;
  /** The transaction has made its changes and taken its commit number, or as an export its own number. */
  numbered: boolean;
  /** It is a revert or a reload. */
  repairs: boolean;
  cut(): void;
  /** Passes on nothing that the client sends, until the function that it returns is called. */
  hold(): () => void;
}

/** Bytes of a run's transaction that have not been passed on yet. `committed` is the answer to its COMMIT. */
export interface Passage {
  moment: "statement" | "committed";
  link: Link;
  proxy: DatabaseProxy;
}

export interface DatabaseProxy {
  url: string;
  links: Set<Link>;
  close(): void;
}

/** Stands between one process and Postgres. `onPassage` may cut the link, and the bytes are then lost. `alter` may change what is sent. */
export async function startProxy(
  databaseUrl: string,
  onPassage: (passage: Passage) => void,
  alter = (bytes: Buffer) => bytes,
): Promise<DatabaseProxy> {
  const target = new URL(databaseUrl);

  function join(client: Socket) {
    const postgres = connect({ host: LOOPBACK, port: Number(target.port), noDelay: true });
    const link: Link = {
      work: null,
      numbered: false,
      repairs: false,
      cut() {
        proxy.links.delete(link);
        client.destroy();
        postgres.destroy();
      },
      hold() {
        postgres.cork();
        return () => postgres.uncork();
      },
    };
    proxy.links.add(link);
    client.on("data", (bytes) => {
      link.work ??= MARKS.find(([, mark]) => bytes.includes(mark))?.[0] ?? null;
      link.repairs ||= bytes.includes(UNDOES);
      link.numbered ||= TAKES_NUMBER.some((mark) => bytes.includes(mark));
      if (link.work) onPassage({ moment: "statement", link, proxy });
      if (postgres.writable) postgres.write(alter(bytes));
    });
    postgres.on("data", (bytes) => {
      // A statement outside a transaction is first described, and commits as it ends.
      const isAlone = link.work === "webhook" || link.work === "gather";
      const hasCommitted = isAlone ? ENDED_ALONE.test(bytes.toString("latin1")) : bytes.includes(COMMITTED);
      if (link.work && hasCommitted) onPassage({ moment: "committed", link, proxy });
      if (bytes.includes(IDLE) && (hasCommitted || !isAlone))
        Object.assign(link, { work: null, numbered: false, repairs: false });
      if (client.writable) client.write(bytes);
    });
    for (const socket of [client, postgres]) socket.on("error", link.cut).on("close", link.cut);
  }

  const server = createServer({ noDelay: true }, join).listen(0, LOOPBACK);
  await once(server, "listening");
  const url = new URL(target);
  url.port = String((server.address() as AddressInfo).port);
  const proxy: DatabaseProxy = {
    url: url.href,
    links: new Set(),
    close() {
      server.close();
      for (const link of proxy.links) link.cut();
    },
  };
  return proxy;
}
