export const NO_ANSWER =
  "The console did not answer. Check that it is running, then try again: nothing is done twice.";

/** Why a request got no answer. A browser will not send a file that has changed since it was chosen. */
export async function whyNoAnswer(body: unknown): Promise<string> {
  try {
    if (body instanceof Blob) await body.slice(0, 1).arrayBuffer();
    return NO_ANSWER;
  } catch {
    return "The file has changed since you chose it. Choose it again.";
  }
}
