// Settings that save processor time on servers whose data nobody keeps.

import { existsSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";

const [IN_MEMORY, ROOM_NEEDED] = ["/dev/shm", 8 * 1024 ** 3];

/** Each test copies and drops a database of some hundred files, which costs least in memory. A container has too little there. */
export function folderForServers() {
  const { bavail = 0, bsize = 0 } = existsSync(IN_MEMORY) ? statfsSync(IN_MEMORY) : {};
  return bavail * bsize >= ROOM_NEEDED ? IN_MEMORY : tmpdir();
}

const TEMPORAL_SETTINGS = {
  // Each test has task queues of its own, and by default each queue has four partitions to create and to poll.
  "matching.numTaskqueueReadPartitions": 1,
  "matching.numTaskqueueWritePartitions": 1,
  // Nobody reads the server's metrics.
  "metrics.breakdownByTaskQueue": false,
  "metrics.breakdownByPartition": false,
  "metrics.breakdownByBuildID": false,
  // The server's own chores, and features that countonce does not use.
  "worker.taskQueueScannerEnabled": false,
  "worker.historyScannerEnabled": false,
  "worker.enableNamespaceBatcher": false,
  "system.enableParentClosePolicyWorker": false,
  "system.enableDeployments": false,
  "system.enableDeploymentVersions": false,
  "frontend.WorkerHeartbeatsEnabled": false,
  // By default no timer fires in less than a second, so 35 retries "at once" would take 35 s.
  "history.timerProcessorMaxTimeShift": "100ms",
};

export const THRIFTY_TEMPORAL = {
  // Rarer garbage collections. GOMAXPROCS=1 would save more, but one thread falls behind its schedules on a busy machine.
  extraEnv: { GOGC: "400" },
  extraArgs: Object.entries(TEMPORAL_SETTINGS).flatMap(([name, value]) => [
    "--dynamic-config-value",
    `${name}=${JSON.stringify(value)}`,
  ]),
};

/** For the shared Postgres only. The tests that crash Postgres start one of their own, with the product's settings. */
export const THRIFTY_POSTGRES = {
  fsync: "off",
  full_page_writes: "off",
  // Autovacuum would visit every test's database, and each dropped table is looked for in all the buffers.
  autovacuum: "off",
  shared_buffers: "128MB",
  temp_buffers: "8MB",
  wal_level: "minimal",
  max_wal_senders: "0",
};
