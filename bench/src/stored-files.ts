// What the commands that read every stored file cost in an aged database, where nearly every file is one webhook.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { AGED_SHOP, AGED_SOURCE } from "../../test/support/aged.ts";
import { timeCommand } from "./measure.ts";

export async function timeStoredFiles(url: string, files: number, folder: string): Promise<void> {
  const changed = join(folder, "changed.yaml");
  writeFileSync(changed, `${AGED_SHOP}\nallow_negative_amounts: true`);
  const commands = {
    verify: ["verify"],
    erase: ["erase", "nobody@customer.example", "--yes"],
    "source apply": ["source", "apply", changed],
    "source reload": ["source", "reload", AGED_SOURCE, "--yes"],
    prune: ["prune", "--older-than", "0s", "--yes"],
  };
  for (const [name, args] of Object.entries(commands)) {
    const { seconds, peakMb } = await timeCommand(args, { DATABASE_URL: url });
    const each = ((seconds * 1000) / files).toFixed(2);
    console.log(
      `${name}, ${files.toLocaleString("en")} files: ${seconds.toFixed(1)} s, ${each} ms a file, ${peakMb.toFixed()} MB`,
    );
  }
}
