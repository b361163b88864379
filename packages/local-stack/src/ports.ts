export const LOOPBACK = "127.0.0.1";

/** The first of the preferred ports that is free, else any free port. */
export async function freePort(preferred: number[] = [], host: string = LOOPBACK): Promise<number> {
  const { default: getPort } = await import("get-port");
  return getPort({ port: preferred, host });
}

/** A port can be taken between finding it free and a server binding it. Only the server's log tells. */
export function lostItsPort(log: string): boolean {
  return /address already in use|EADDRINUSE/i.test(log);
}

export const PORT_ATTEMPTS = 4;
