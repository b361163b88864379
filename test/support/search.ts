// Property tests are seeded, and by default run the fewest histories that reach every rule.

/** `PROPERTY_RUNS=10` runs ten times as many. */
export const runsOf = (fewest: number) => fewest * Number(process.env.PROPERTY_RUNS ?? 1);

/** `PROPERTY_SEED` searches elsewhere, or repeats a failure with the seed that it printed. */
export const seedOr = (usual: number) => Number(process.env.PROPERTY_SEED ?? usual);
