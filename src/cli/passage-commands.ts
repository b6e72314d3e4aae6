import type { Command } from "commander";
import {
  addModelOption,
  addOutputOptions,
  addTopicModelOption,
  parseNumber,
  SUBJECT_AND_HISTORY,
  seedOption,
} from "./options.ts";

export function addPassageCommands(program: Command): void {
  const passage = program.command("passage").description("forecast which House bills pass");
  const subcommand = (name: string, description: string, folders: string) => {
    const command = passage.command(name).description(description).argument("<folders...>", folders);
    addTopicModelOption(command);
    return command;
  };

  subcommand("train", "train a forecast on finished Congresses", "Congress folders")
    .requiredOption("--out <file>", "where to write the model")
    .addOption(seedOption())
    .option("--json", "print the summary as JSON")
    .action(async (folders, options) => (await import("./passage.ts")).runTrain(folders, options));

  const predict = subcommand(
    "predict",
    "give each H.R. bill's chance of passing the House, with reasons",
    SUBJECT_AND_HISTORY,
  )
    .option("--day <number>", "forecast each bill this many days after its introduction", parseNumber)
    .option("--as-of <date>", "forecast all bills at the end of this day, such as 2019-06-30")
    .action(async (folders, options) => (await import("./passage.ts")).runPredict(folders, options));
  for (const add of [addModelOption, addOutputOptions]) add(predict);

  subcommand("evaluate", "score the forecast beside simple baselines", SUBJECT_AND_HISTORY)
    .option("--model <file>", 'the model to score, or "shipped" (default: train one on the history)')
    .option("--day <number>", "score the bills still pending this many days after introduction", parseNumber, 0)
    .option("--quick", "leave out what topics, the network and cosponsors each add")
    .addOption(seedOption())
    .option("--json", "print the scores as JSON")
    .option("--report <file>", "also write them as a page of HTML")
    .action(async (folders, options) => (await import("./passage.ts")).runEvaluate(folders, options));
}
