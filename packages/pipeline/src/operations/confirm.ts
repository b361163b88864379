// The one way to confirm. A preview gives a token for what it showed, and the operation acts only while that holds.

import { CountonceError, sha256 } from "@countonce/pipeline-core";

export interface ConfirmOptions {
  /** Changes nothing, and gives a token. */
  preview: boolean;
  /** From a preview. Without one, the operation acts on things as they are, as `--yes` asks. */
  token?: string | undefined;
}

/** For a caller that shows no preview. */
export const AT_ONCE: ConfirmOptions = { preview: false };

/** Only a preview has a token. */
export type Confirmable<Result> = Result & { token?: string };

/** One attempt at an operation. */
export interface Confirmation {
  preview: boolean;
  /** The `upTo` of the preview that is being confirmed, if one is. */
  upTo: number | undefined;
  /**
   * Call it once, in the transaction that acts and under its locks, with what the operation shows and acts on. It throws
   * if the preview had another basis. Leave out what a webhook changes without changing the operation's effect.
   * An operation on a set that keeps growing gives its end as `upTo`, and later acts on nothing past that.
   */
  covers(basis: unknown, upTo?: number): void;
}

/** Nothing was changed. `preview` is of things as they are now, with a new token. */
export class PreviewChanged<Result = unknown> extends CountonceError {
  readonly preview: Confirmable<Result>;

  constructor(preview: Confirmable<Result>) {
    super("preview_changed", "Nothing was changed, because the preview no longer holds.");
    this.preview = preview;
  }
}

class TokenDiffers extends Error {}

function tokenOf(operation: string, basis: unknown, upTo = 0): string {
  const text = JSON.stringify([operation, basis], (_key, value) =>
    typeof value === "bigint" ? String(value) : value,
  );
  return `${upTo}.${sha256(text).slice(0, 32)}`;
}

/** Previews an operation, or does it. If the token no longer holds, it throws `PreviewChanged` with a new preview. */
export async function confirming<Result extends object>(
  operation: string,
  { preview, token }: ConfirmOptions,
  operate: (confirmation: Confirmation) => Promise<Result>,
): Promise<Confirmable<Result>> {
  const given = preview ? undefined : token;
  let current: string | undefined;
  try {
    const result = await operate({
      preview,
      upTo: given === undefined ? undefined : Number(/^\d{1,15}(?=\.)/.exec(given)?.[0] ?? 0),
      covers(basis, upTo) {
        current = preview || given !== undefined ? tokenOf(operation, basis, upTo) : "";
        if (given !== undefined && given !== current) throw new TokenDiffers();
      },
    });
    if (current === undefined) throw new Error(`The ${operation} did not say what its token covers.`);
    return preview ? { ...result, token: current } : result;
  } catch (error) {
    if (!(error instanceof TokenDiffers)) throw error;
    throw new PreviewChanged(await confirming(operation, { preview: true }, operate));
  }
}
