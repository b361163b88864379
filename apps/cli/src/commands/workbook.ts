import { makeWorkbook } from "@countonce/pipeline/month-end";
import { CountonceError } from "@countonce/pipeline-core";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { saveFile } from "../files.ts";
import { notice } from "../output/terminal.ts";

export const workbook = connected(
  async (db, month: string, { sample, save }: { sample?: boolean; save?: string }) => {
    if (save !== undefined && !/\.xlsx$/i.test(save))
      throw new CountonceError("usage", "--save takes the name of a file that ends in .xlsx.");
    const { fileName, isClosed, pieces } = await makeWorkbook(db, month, { actor: ACTOR, ofSample: sample });
    await saveFile(save ?? fileName, pieces);
    const caution = isClosed ? "" : " The month is not closed, so its figures may still change.";
    notice(`Saved the workbook of ${month} as ${save ?? fileName}.${caution}`);
  },
);
