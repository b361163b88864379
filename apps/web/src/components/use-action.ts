import { useRouter } from "next/navigation";
import { useState } from "react";
import { href, type Parameters } from "../links.ts";

interface Action {
  /** Posts to an action, then reads the page again. Resolves to whether it worked. */
  post(action: string, parameters: Parameters, body?: unknown): Promise<boolean>;
  busy: boolean;
  problem: string | null;
}

/** For actions that start no run. */
export function useAction(): Action {
  const router = useRouter();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function post(action: string, parameters: Parameters, body?: unknown): Promise<boolean> {
    setBusy(true);
    const failure = await fetch(href(action, parameters), {
      method: "POST",
      body: JSON.stringify(body),
    }).then(
      (response) => (response.ok ? null : response.text()),
      () => "The console did not answer. Check that it is running, then try again.",
    );
    setProblem(failure);
    setBusy(false);
    router.refresh();
    return failure === null;
  }

  return { post, busy, problem };
}
