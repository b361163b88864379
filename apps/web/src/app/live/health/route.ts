import { readHealth } from "../../../data/health.ts";
import { route } from "../../../data/route.ts";

export const GET = route(async () => Response.json(await readHealth()));
