import { type Removal, removeSource } from "@countonce/pipeline/operations";
import { describeContents, warnOfRemoval } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { type ConfirmFlags, confirm } from "../confirm.ts";
import { connected } from "../connect.ts";
import { printResult } from "../output/result.ts";

const listed = (removal: Removal): string =>
  describeContents(removal)
    .map((line) => `  ${line}\n`)
    .join("");

export const remove = connected(async (db, name: string, { yes, format }: ConfirmFlags) => {
  const removal = await confirm({
    yes,
    operate: (options) => removeSource(db, name, { ...options, actor: ACTOR }),
    describe: (preview) =>
      `This would remove source ${name}, with:\n${listed(preview)}${warnOfRemoval(preview)}`,
    question: "Remove it?",
  });
  await printResult(format, removal, `Removed source ${name}, with:\n${listed(removal)}`);
});
