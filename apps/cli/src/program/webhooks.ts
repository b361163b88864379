import { Argument, type Command } from "commander";
import { examples, formatOption } from "./options.ts";

export function addWebhookCommands(program: Command): void {
  const commands = () => import("../commands/webhooks.ts");
  const webhooks = program
    .command("webhooks")
    .summary("see to webhooks that leave the totals in doubt")
    .description("A refused webhook is a doubt, and so is an order whose deletion and restoration crossed.")
    .addHelpText("after", examples("webhooks list", 'webhooks dismiss shop --note "Loaded the export"'));
  webhooks
    .command("list", { isDefault: true })
    .description("show the refusals that are not dismissed, and the orders in doubt")
    .addOption(formatOption())
    .addHelpText("after", examples("webhooks list"))
    .action(async ({ format }) => (await commands()).list(format));
  webhooks
    .command("dismiss")
    .description("say that no order is missing because of a source's refused webhooks")
    .argument("<source>", "the source's name")
    .requiredOption("--note <text>", "why")
    .option("--yes", "do not ask")
    .addOption(formatOption())
    .addHelpText("after", examples('webhooks dismiss shop --note "Loaded the export"'))
    .action(async (source, options) => (await commands()).dismiss(source, options));
  webhooks
    .command("decide")
    .description("say whether an order in doubt is deleted or restored at WooCommerce")
    .argument("<source>", "the source's name")
    .argument("<order>", "the order's id")
    .addArgument(new Argument("<state>").choices(["deleted", "restored"]))
    .requiredOption("--note <text>", "why")
    .addHelpText("after", examples('webhooks decide shop 1042 deleted --note "It is in the trash"'))
    .action(async (source, order, as, { note }) => (await commands()).decide({ source, order, as }, note));
}
