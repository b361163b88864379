import { ACCESS_ROLES, ROLE_DESCRIPTIONS } from "@countonce/pipeline-core/access";
import { Argument, type Command, Option } from "commander";
import { examples, formatOption } from "./options.ts";

const ROLES_HELP = `\nRoles:\n${ACCESS_ROLES.map((role) => `  ${role.padEnd(9)} ${ROLE_DESCRIPTIONS[role]}\n`).join("")}`;

const roleOption = (): Option =>
  new Option("--role <role>", "what it may do").choices(ACCESS_ROLES).makeOptionMandatory();

function addUserCommands(user: Command): void {
  const commands = () => import("../commands/user.ts");
  user
    .command("add")
    .summary("let a person sign in to the console")
    .description("Adds a person, and prints a new password once. From then on the console needs a sign-in.")
    .argument("<email>", "the person's e-mail address")
    .addOption(roleOption())
    .addOption(new Option("--password-stdin", "read the password from standard input").conflicts("openid"))
    .option("--openid", "make no password: the person signs in through the OpenID provider")
    .addOption(formatOption())
    .addHelpText("after", ROLES_HELP + examples("user add ann@shop.example --role admin"))
    .action(async (email, options) => (await commands()).add(email, options));
  user
    .command("list")
    .description("list the people")
    .addOption(formatOption())
    .addHelpText("after", examples("user list"))
    .action(async ({ format }) => (await commands()).list(format));
  user
    .command("role")
    .description("give a person another role")
    .argument("<email>")
    .addArgument(new Argument("<role>").choices(ACCESS_ROLES))
    .addHelpText("after", ROLES_HELP + examples("user role bob@shop.example operator"))
    .action(async (email, role) => (await commands()).role(email, role));
  user
    .command("reset")
    .description("print a new password for a person, and end their sessions")
    .argument("<email>")
    .addOption(formatOption())
    .addHelpText("after", examples("user reset ann@shop.example"))
    .action(async (email, { format }) => (await commands()).reset(email, format));
  user
    .command("openid")
    .summary("let a person link a company account, in place of any that is linked")
    .description(
      "Lets a person link an account at the OpenID provider by their next sign-in there. One that is linked now is unlinked, and their sessions end.",
    )
    .argument("<email>")
    .addHelpText("after", examples("user openid bob@shop.example"))
    .action(async (email) => (await commands()).openid(email));
  user
    .command("remove")
    .description("remove a person, and end their sessions")
    .argument("<email>")
    .addHelpText("after", examples("user remove bob@shop.example"))
    .action(async (email) => (await commands()).remove(email));
}

function addKeyCommands(key: Command): void {
  const commands = () => import("../commands/key.ts");
  key
    .command("create")
    .summary("make a key for a program")
    .description("Makes a key, and prints it once. From then on the console needs a sign-in.")
    .argument("<name>", "what the audit trail calls it")
    .addOption(roleOption())
    .addOption(formatOption())
    .addHelpText("after", ROLES_HELP + examples("key create nightly-load --role operator"))
    .action(async (name, options) => (await commands()).create(name, options));
  key
    .command("list")
    .description("list the keys, and when each was last used")
    .addOption(formatOption())
    .addHelpText("after", examples("key list"))
    .action(async ({ format }) => (await commands()).list(format));
  key
    .command("revoke")
    .description("end a key at once")
    .argument("<name>")
    .addHelpText("after", examples("key revoke nightly-load"))
    .action(async (name) => (await commands()).revoke(name));
}

export function addPeopleCommands(program: Command): void {
  addUserCommands(
    program
      .command("user")
      .description("add, list and remove the people who may sign in")
      .addHelpText("after", examples("user add ann@shop.example --role admin", "user list")),
  );
  addKeyCommands(
    program
      .command("key")
      .description("create, list and revoke keys for programs")
      .addHelpText("after", examples("key create nightly-load --role operator", "key list")),
  );
}
