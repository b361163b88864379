import { totalmem } from "node:os";
import { LOOPBACK } from "../ports.ts";

const MB = 1024 * 1024;

/** Settings that replace the usual ones. Only a server whose data nobody keeps should have any. */
export type Overrides = Record<string, string>;

/** Given on the command line, so that no edit of the data folder's files can open the server up. */
export function serverArguments(port: number, overrides: Overrides): string[] {
  const memoryMb = Math.min(totalmem(), process.constrainedMemory() || Infinity) / MB;
  const settings = {
    port,
    listen_addresses: LOOPBACK,
    unix_socket_directories: "",
    fsync: "on",
    max_connections: 200,
    shared_buffers: `${Math.round(Math.min(Math.max(memoryMb / 8, 128), 1024))}MB`,
    work_mem: "32MB",
    maintenance_work_mem: "256MB",
    // A commit works in temporary tables. A session takes this memory only as it needs it.
    temp_buffers: "256MB",
    wal_buffers: "64MB",
    // A large batch should not be interrupted by checkpoints.
    max_wal_size: "4GB",
    // The query of a killed client stops, and frees its locks, without running to its end first.
    client_connection_check_interval: "2s",
    // Compiling costs more than it saves on statements that run once.
    jit: "off",
    random_page_cost: 1.1,
    // Containers have 64 MB of /dev/shm, which a parallel join would outgrow.
    dynamic_shared_memory_type: process.platform === "linux" ? "sysv" : "posix",
    ...overrides,
  };
  return Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
}
