// Settings that save processor time on servers whose data nobody keeps.

export const THRIFTY_TEMPORAL = {
  // Rarer garbage collections. GOMAXPROCS=1 would save more, but one thread falls behind its schedules on a busy machine.
  extraEnv: { GOGC: "400" },
  // Each test has task queues of its own, and by default each queue has four partitions to create and to poll.
  extraArgs: ["Read", "Write"].flatMap((side) => [
    "--dynamic-config-value",
    `matching.numTaskqueue${side}Partitions=1`,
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
