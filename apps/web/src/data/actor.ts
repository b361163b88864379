import type { Database } from "@countonce/db";
import type { Actor } from "@countonce/pipeline-core/access";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { headers } from "next/headers";
import { readVisitor, VISITOR_HEADER } from "../server/request-headers.ts";

/** What every page, route and action is given. */
export interface Visit {
  db: Database;
  actor: Actor;
}

/** Who asks. It throws where the guard could not tell, so every page and route calls it before it reads anything. */
export function actorOf(request: { headers: Pick<Headers, "get"> }): Actor {
  const visitor = readVisitor(request.headers.get(VISITOR_HEADER));
  if ("actor" in visitor) return visitor.actor;
  throw new CountonceError(visitor.fault.code, visitor.fault.message);
}

/** For a page and its parts. */
export async function reader(): Promise<Actor> {
  return actorOf({ headers: await headers() });
}
