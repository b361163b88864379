import type { ConfirmOptions } from "@countonce/pipeline/operations";
import { type Right, requireRight } from "@countonce/pipeline-core/access";
import { actorOf, type Visit } from "../data/actor.ts";
import { database } from "../data/database.ts";
import { type Query, queryOf } from "../data/parameters.ts";
import { toWire } from "../wire.ts";

/** A response that an action makes itself, and the answer that the browser will have from it. */
export type Reply<Answer> = Response & { readonly answer?: Answer };

export function reply<Answer>(answer: Answer, status = 200): Reply<Answer> {
  return new Response(toWire(answer), { status, headers: { "content-type": "application/json" } });
}

export interface Asked extends Visit {
  request: Request;
  query: Query;
  /** Without a preview's token, an operation that asks first only gives a preview. */
  confirm: ConfirmOptions;
}

export interface Action<Needs, Takes, Answer> {
  needs: Needs;
  /** For each parameter in the address, what reads its text or refuses it. */
  takes: { [Name in keyof Takes]: (text: string | undefined) => Takes[Name] };
  answer(request: Request): Promise<Reply<Answer>>;
}

/** The right is required before anything else is read. The operation that `act` calls requires it again. */
export function action<Needs extends Right | null, Takes, Result>(
  needs: Needs,
  takes: Action<Needs, Takes, unknown>["takes"],
  act: (asked: Asked & NoInfer<Takes>) => Promise<Result>,
): Action<Needs, Takes, Result extends Reply<infer Answer> ? Answer : Result> {
  async function answer(request: Request): Promise<Response> {
    const actor = actorOf(request);
    if (needs) requireRight(actor, needs);
    const query = queryOf(request);
    const taken = {} as Takes;
    for (const name in takes) taken[name] = takes[name](query[name]);
    const confirm = { preview: !query.token, token: query.token };
    const result = await act({ db: database(), actor, request, query, confirm, ...taken });
    return result instanceof Response ? result : reply(result);
  }
  return { needs, takes, answer };
}
