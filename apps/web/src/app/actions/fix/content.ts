import type { FixContent } from "@countonce/pipeline/repair";
import { z } from "zod";

const texts = z.array(z.string());

export const fixContent: z.ZodType<FixContent> = z.union([
  z.object({ columns: texts, rows: z.array(texts) }),
  z.object({ records: texts }),
]);
