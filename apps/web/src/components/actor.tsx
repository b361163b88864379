"use client";

// Leaves out what the reader's role rules out. That is a courtesy: the operations do the refusing.

import { type Actor, may, type Right } from "@countonce/pipeline-core/access";
import { createContext, type PropsWithChildren, type ReactNode, use } from "react";

/** Null while Postgres cannot say who is there. */
const ActorContext = createContext<Actor | null>(null);

export function ActorProvider({ actor, children }: { actor: Actor | null; children: ReactNode }): ReactNode {
  return <ActorContext value={actor}>{children}</ActorContext>;
}

export function useActor(): Actor | null {
  return use(ActorContext);
}

type Props = PropsWithChildren<{ right: Right; otherwise?: ReactNode }>;

export function IfMay({ right, otherwise, children }: Props): ReactNode {
  const actor = useActor();
  return !actor || may(actor, right) ? children : otherwise;
}
