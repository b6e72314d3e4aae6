import { Command, Option } from "commander";
import { VERSION } from "../app/version.ts";
import { TABLE_FORMATS } from "../formats/tables/table-format.ts";
import {
  addAcceptanceOptions,
  addCodeColumnOptions,
  addColumnOptions,
  addModelOption,
  parseNumber,
} from "./options.ts";

/** Each command's code is imported when it runs, which keeps the start of the others short. */
export function createProgram(): Command {
  const program = new Command("hopper")
    .description("Codes legislative bill titles by policy topic.")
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
    .option("--out <file>", "where to write (default: standard output)")
    .addOption(
      new Option("--format <name>", "the output format (default: by extension, else csv)").choices(TABLE_FORMATS),
    )
    .addOption(new Option("--json", "short for --format json").implies({ format: "json" }))
    .option("--explain", "add the next likeliest codes and the most telling words")
    .action(async (file, options) => (await import("./classify.ts")).runClassify(file, options));
  for (const add of [addModelOption, addAcceptanceOptions, addColumnOptions]) add(classify);

  const train = program
    .command("train")
    .description("train and calibrate a model on coded titles")
    .argument("<files...>", "tables of coded titles")
    .requiredOption("--out <file>", "where to write the model")
    .option("--codebook <name|file>", "pap-2014, pap-legacy or your own table (default: as the rows say)")
    .option("--base <file>", 'a model to continue from; "shipped" is the shipped one')
    .option("--descriptions <file>", "a codebook table whose descriptions and examples are learned from")
    .option("--uncoded <files...>", "recent titles with no codes, to learn what the coded ones lack")
    .option("--seed <number>", "fixes every random choice, and so the file's bytes", parseNumber, 1)
    .option("--json", "print the summary as JSON")
    .action(async (files, options) => (await import("./train.ts")).runTrain(files, options));
  for (const add of [addAcceptanceOptions, addCodeColumnOptions]) add(train);

  const evaluate = program
    .command("evaluate")
    .description("score a model against coded titles")
    .argument("<files...>", "tables of coded titles")
    .option("--title-only", "leave out ids, committees and policy areas")
    .option("--json", "print the scores as JSON")
    .action(async (files, options) => (await import("./evaluate.ts")).runEvaluate(files, options));
  for (const add of [addModelOption, addAcceptanceOptions, addCodeColumnOptions]) add(evaluate);

  const serve = program
    .command("serve")
    .description("serve the HTTP API; set HOST, PORT and HOPPER_ADMIN_TOKEN in the environment")
    .action(async (options) => (await import("./serve.ts")).runServe(options));
  addModelOption(serve);

  return program;
}
