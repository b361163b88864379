import type { Command } from "commander";
import { addFilters } from "./filters.ts";
import { examples, formatOption } from "./options.ts";

/** The filters are defined with the report, and that is loaded only if the arguments name this command. */
export async function addRatesCommands(program: Command, args: string[]): Promise<void> {
  const rates = program
    .command("rates")
    .summary("load exchange rates, and list those behind a figure")
    .description(
      "Lists the stored rates and their loads. With --in and a report's filters, it lists the rate that each day of that report takes.",
    )
    .addHelpText(
      "after",
      examples(
        "rates load eurofxref-hist.zip",
        "rates",
        "rates --in AUD --from 2026-03 --to 2026-03",
        "rates --in AUD --of accounts",
      ),
    );
  if (!args.includes("rates")) return;
  const commands = () => import("../commands/rates.ts");
  const readFilters = addFilters(rates, (await import("@countonce/pipeline/rates")).rateFilters);
  rates
    .addOption(formatOption())
    .action(async ({ format }) => (await commands()).list({ filters: readFilters(), format }));
  rates
    .command("load")
    .summary("store a file's rates")
    .description(
      "Stores the rates of the ECB's file, zipped or not, or of a file with the columns date,from,to,rate, where one `from` buys `rate` of `to`.",
    )
    .argument("<file>", "or - for standard input")
    .addOption(formatOption())
    .addHelpText("after", examples("rates load eurofxref-hist.zip", "rates load march.csv --format json"))
    .action(async (path, _options, command: Command) => {
      const [stray] = Object.keys(readFilters());
      if (stray)
        command.error(`error: 'rates load' takes no --${stray.replaceAll("_", "-")}`, {
          code: "commander.unknownOption",
        });
      await (await commands()).load(path, rates.opts().format);
    });
}
