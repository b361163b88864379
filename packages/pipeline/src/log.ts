/** One line of JSON, with the same keys as a worker's. */
export function log(
  level: "info" | "warn" | "error",
  msg: string,
  fields: Record<string, unknown> = {},
  to: NodeJS.WritableStream = process.stdout,
): void {
  to.write(`${JSON.stringify({ level, time: new Date().toISOString(), ...fields, msg })}\n`);
}
