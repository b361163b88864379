"use client";

// Leaves out what the reader's role rules out. That is a courtesy: the operations do the refusing.

import { type AccessRole, type Actor, may, type Right } from "@countonce/pipeline-core/access";
import { useRouter } from "next/navigation";
import { createContext, type PropsWithChildren, type ReactNode, use, useEffect } from "react";

/** Null while Postgres cannot say who is there. */
const ActorContext = createContext<Actor | null>(null);

export function ActorProvider({ actor, children }: { actor: Actor | null; children: ReactNode }): ReactNode {
  return <ActorContext value={actor}>{children}</ActorContext>;
}

export function useActor(): Actor | null {
  return use(ActorContext);
}

/** A link reads only the page again, and not the layout that has the actor. So a page that sees another role reads both. */
export function FollowRole({ role }: { role: AccessRole }): null {
  const router = useRouter();
  const known = useActor()?.role;
  useEffect(() => {
    if (known && known !== role) router.refresh();
  }, [known, role, router]);
  return null;
}

type Props = PropsWithChildren<{ right: Right; otherwise?: ReactNode }>;

export function IfMay({ right, otherwise, children }: Props): ReactNode {
  const actor = useActor();
  return !actor || may(actor, right) ? children : otherwise;
}
