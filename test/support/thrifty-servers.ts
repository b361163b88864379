// Settings that save processor time on servers whose data nobody keeps.

/** Rarer garbage collections. GOMAXPROCS=1 would save more, but one thread falls behind its schedules on a busy machine. */
export const THRIFTY_TEMPORAL = { GOGC: "400" };

/** For the shared Postgres only. The tests that crash Postgres start one of their own, with the product's settings. */
export const THRIFTY_POSTGRES = {
  fsync: "off",
  full_page_writes: "off",
  // Autovacuum would visit every test's database, and each dropped table is looked for in all the buffers.
  autovacuum: "off",
  shared_buffers: "128MB",
};
