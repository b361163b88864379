// Settings that save processor time on servers whose data nobody keeps.

/** On one thread, and with rarer garbage collections, an emulated Temporal takes a third less for each workflow. */
export const THRIFTY_TEMPORAL = { GOMAXPROCS: "1", GOGC: "400" };

/** For the shared Postgres only. The tests that crash Postgres start one of their own, with the product's settings. */
export const THRIFTY_POSTGRES = {
  fsync: "off",
  full_page_writes: "off",
  // Autovacuum would visit every test's database, and each dropped table is looked for in all the buffers.
  autovacuum: "off",
  shared_buffers: "128MB",
};
