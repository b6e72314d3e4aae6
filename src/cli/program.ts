import { Argument, Command, Option } from "commander";
import { VERSION } from "../app/version.ts";
import { EXPERIMENT_NAMES } from "../topics/experiments/names.ts";
import { addLinkCommands } from "./link-commands.ts";
import { addNetworkCommands } from "./network-commands.ts";
import {
  addAcceptanceOptions,
  addCodeColumnOptions,
  addColumnOptions,
  addModelOption,
  addOutputOptions,
  codebookOption,
  parseNumber,
  seedOption,
} from "./options.ts";
import { addPassageCommands } from "./passage-commands.ts";
import { addRecordCommands } from "./record-commands.ts";
import { addServiceCommands } from "./service-commands.ts";

/** Each command's code is imported when it runs, which keeps the start of the others short. */
export function createProgram(): Command {
  const program = new Command("hopper")
    .description("Codes legislative bill titles by policy topic, and forecasts from cosponsorship.")
    .version(VERSION)
    .exitOverride();

  const classify = program
    .command("classify")
    .description("label each title in a table")
    .argument("[file]", "a table of titles, or - for standard input")
    .option("--title <text>", "label this title instead; may be repeated", (title, earlier: string[] = []) => [
      ...earlier,
      title,
    ])
    .option("--explain", "add the next likeliest codes and the most telling words")
    .action(async (file, options) => (await import("./classify.ts")).runClassify(file, options));
  for (const add of [addOutputOptions, addModelOption, addAcceptanceOptions, addColumnOptions]) add(classify);

  const train = program
    .command("train")
    .description("train and calibrate a model on coded titles")
    .argument("<files...>", "tables of coded titles")
    .requiredOption("--out <file>", "where to write the model")
    .addOption(codebookOption())
    .option("--base <file>", 'a model to continue from; "shipped" is the shipped one')
    .option("--descriptions <file>", "a codebook table whose descriptions and examples are learned from")
    .option("--uncoded <files...>", "recent titles with no codes, to learn what the coded ones lack")
    .addOption(seedOption())
    .option("--json", "print the summary as JSON")
    .action(async (files, options) => (await import("./train.ts")).runTrain(files, options));
  for (const add of [addAcceptanceOptions, addCodeColumnOptions]) add(train);

  const evaluate = program
    .command("evaluate")
    .description("score a model against coded titles")
    .argument("<files...>", "tables of coded titles")
    .option("--title-only", "leave out ids, committees and policy areas")
    .option("--json", "print the scores as JSON")
    .option("--report <file>", "also write an HTML report with charts")
    .option("--bills <file>", "also write a table of every bill, with its code and the votes")
    .action(async (files, options) => (await import("./evaluate.ts")).runEvaluate(files, options));
  for (const add of [addModelOption, addAcceptanceOptions, addCodeColumnOptions]) add(evaluate);

  const experiment = program
    .command("experiment")
    .description("run a study on coded titles, and write its tables and its report")
    .addArgument(new Argument("<name>", "which study").choices(EXPERIMENT_NAMES))
    .argument("<files...>", "tables of coded titles")
    .requiredOption("--out <folder>", "where to write")
    .option("--draws <number>", "how often to draw the samples afresh (default: by the study)", parseNumber)
    .option("--sizes <numbers>", "training sizes, such as 100,200,400", (text) =>
      text.split(",").map((size) => parseNumber(size.trim())),
    )
    .option("--folds <number>", "for cross-validate (default: 5)", parseNumber)
    .option("--keep-repeats", "draw from all bills, and not from one for each title")
    .addOption(
      new Option("--preset <name>", "paper reads titles as single stemmed words")
        .choices(["hopper", "paper"])
        .default("hopper"),
    )
    .addOption(codebookOption())
    .addOption(seedOption())
    .option("--threads <number>", "how many to use (default: one for each core)", parseNumber)
    .action(async (name, files, options) =>
      (await import("./experiment.ts")).runExperimentCommand(name, files, options),
    );
  addCodeColumnOptions(experiment);

  program.commandsGroup("The project (in the folder HOPPER_DATA, or the database MONGODB_URI):");
  addServiceCommands(program);
  program.commandsGroup("Congresses:");
  for (const add of [addRecordCommands, addNetworkCommands, addPassageCommands, addLinkCommands]) add(program);
  return program;
}
