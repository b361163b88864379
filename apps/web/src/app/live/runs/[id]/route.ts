import { readOpenRuns } from "@countonce/db/reads";
import { wholeNumber } from "../../../../data/parameters.ts";
import { route } from "../../../../data/route.ts";
import { askTemporal } from "../../../../data/temporal.ts";

/** The steps that Temporal has pending for a run. */
export const GET = route<{ id: string }>(async ({ db, id }) => {
  const [run] = await readOpenRuns(db, wholeNumber(id, "run"));
  const workflow =
    run?.executor === "temporal" ? await askTemporal((temporal) => temporal.describeIngest(run)) : null;
  return Response.json(workflow?.pending ?? []);
});
