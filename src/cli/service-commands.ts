import { Argument, type Command, Option } from "commander";
import { SOURCES, STATUSES } from "../coding/bill-record.ts";
import { ROLES } from "../coding/people.ts";
import { addCodeColumnOptions, addOutputOptions, parseCongressNumber, parseNumber } from "./options.ts";

/** The commands that work on the project in HOPPER_DATA or MONGODB_URI. */
export function addServiceCommands(program: Command): void {
  const transfer = () => import("./transfer.ts");

  program
    .command("serve")
    .description(
      "serve the pages and the API, and without REDIS_URL run jobs too; set HOST and PORT in the environment",
    )
    .option("--model <file>", "a model to make live, and to retrain from")
    .action(async (options) => (await import("./serve.ts")).runServe(options));

  program
    .command("worker")
    .description("run jobs and schedules for servers that share MONGODB_URI")
    .action(async () => (await import("./worker.ts")).runWorker());

  const importing = program
    .command("import")
    .description("store and classify coded or uncoded bills, or a Congress's public records")
    .argument("<files...>", "tables of bills (- for standard input), Congress folders, or records that convert reads")
    .option("--dry-run", "report what would happen, and store nothing")
    .option("--overwrite", "let the file's codes replace those that people gave")
    .option("--uncoded", "ignore any codes in the file")
    .option("--json", "print the reports as JSON, with every bad row")
    .action(async (files, options) => (await transfer()).runImport(files, options));
  addCodeColumnOptions(importing);

  const exporting = program
    .command("export")
    .description("write the bills with their codes and where each came from")
    .action(async (options) => (await transfer()).runExport(options));
  addOutputOptions(exporting);
  exporting
    .addOption(new Option("--status <name>", "only bills of this status").choices(STATUSES))
    .addOption(new Option("--source <name>", "only codes from this source").choices(SOURCES))
    .option("--congress <number>", "only bills of this Congress", parseCongressNumber);

  addPublishingCommands(program);

  program
    .command("codebook")
    .description("show the project's codebook, or replace it")
    .argument("[name|file]", "pap-2014, pap-legacy or your own table")
    .action(async (name) => (await import("./codebook.ts")).runCodebook(name));

  program
    .command("backup")
    .description("write the whole project to one file; the server may keep running")
    .requiredOption("--out <file>", "where to write")
    .action(async (options) => (await transfer()).runBackup(options));

  program
    .command("restore")
    .description("put a backup in the data folder, or in MongoDB")
    .argument("<file>", "a file from hopper backup")
    .option("--replace", "go on although the project has bills; it is kept beside the new one")
    .action(async (file, options) => (await transfer()).runRestore(file, options));

  addUserCommands(program.command("user").description("manage accounts, and let a locked-out admin back in"));
}

function addPublishingCommands(program: Command): void {
  const publishing = () => import("./publishing.ts");
  const shares = program
    .command("shares")
    .description("write each topic's share of the bills, corrected by the audit")
    .addOption(
      new Option("--by <period>", "a row for each topic in each of these")
        .choices(["congress", "year"])
        .default("congress"),
    )
    .option("--from <number>", "the first Congress or year", parseNumber)
    .option("--to <number>", "the last", parseNumber)
    .action(async (options) => (await publishing()).runShares(options));
  addOutputOptions(shares);

  const release = program.command("release").description("freeze the codes under a name, to cite");
  release
    .command("create")
    .description("make a release, which can never be changed or removed, and print its methods paragraph")
    .argument("<name>")
    .option("--congress <number>", "only bills of this Congress", parseCongressNumber)
    .option("--note <text>", "a remark to keep with it")
    .action(async (name, options) => (await publishing()).runCreate(name, options));
  release
    .command("list")
    .description("list the releases, newest first")
    .action(async () => (await publishing()).runList());
  release
    .command("save")
    .description("write a release's files")
    .argument("<name>")
    .requiredOption("--out <folder>", "a new or empty folder")
    .action(async (name, options) => (await publishing()).runSave(name, options));
}

function addUserCommands(user: Command): void {
  const users = () => import("./user.ts");
  const named = (name: string, description: string) => user.command(name).description(description).argument("<name>");
  user
    .command("list")
    .description("list the users")
    .action(async () => (await users()).runList());
  named("add", "add a user, and print a sign-in link or, for a client, a token")
    .addOption(
      new Option("--role <role>", "an admin is a master coder, and a client is a program")
        .choices(ROLES)
        .default("coder"),
    )
    .action(async (name, { role }) => (await users()).runAdd(name, role));
  named("recover", "make this user an active admin, adding them if need be, and print a sign-in link").action(
    async (name) => (await users()).runRecover(name),
  );
  named("link", "print a one-time link with which to choose a new password").action(async (name) =>
    (await users()).runLink(name),
  );
  named("token", "print a new token").action(async (name) => (await users()).runToken(name));
  named("role", "change a user's role")
    .addArgument(new Argument("<role>").choices(ROLES))
    .action(async (name, role) => (await users()).runChange(name, { role }));
  named("deactivate", "end a user's sign-ins and tokens; their codings stay").action(async (name) =>
    (await users()).runChange(name, { active: false }),
  );
  named("activate", "let a deactivated user sign in again").action(async (name) =>
    (await users()).runChange(name, { active: true }),
  );
}
