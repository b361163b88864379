import { z } from "zod";
import { jsonOf } from "./action.ts";

const body = z.object({ note: z.string().optional() });

/** A note travels in the body, as an address is too short for it and ends up in logs. */
export async function noteOf(request: Request): Promise<string | undefined> {
  return (await jsonOf(request, body)).note?.replaceAll("\0", "").toWellFormed();
}
