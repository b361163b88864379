import { readOpenRuns } from "@countonce/db/reads";
import { database } from "../../../../data/database.ts";
import { wholeNumber } from "../../../../data/parameters.ts";
import { route } from "../../../../data/route.ts";
import { askTemporal } from "../../../../data/temporal.ts";

/** The steps that Temporal has pending for a run. */
export const GET = route<{ id: string }>(async (_request, { id }) => {
  const [run] = await readOpenRuns(database(), wholeNumber(id, "run"));
  const workflow =
    run?.executor === "temporal" ? await askTemporal((temporal) => temporal.describeIngest(run)) : null;
  return Response.json(workflow?.pending ?? []);
});
