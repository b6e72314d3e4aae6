import { type Command, Option } from "commander";
import { LINK_METHODS } from "../network/links/methods.ts";
import {
  addModelOption,
  addOutputOptions,
  addTopicModelOption,
  parseNumber,
  SUBJECT_AND_HISTORY,
  seedOption,
} from "./options.ts";

function addTrainingOptions(command: Command): void {
  command
    .addOption(new Option("--loss <name>", "the walk's loss (default: wmw)").choices(["wmw", "squared"]))
    .addOption(seedOption());
}

export function addLinkCommands(program: Command): void {
  const links = program.command("links").description("forecast who will cosponsor whose bills");

  const train = links
    .command("train")
    .description("learn from past Congresses")
    .argument("<folders...>", "Congress folders; of three or more, the oldest is history only")
    .requiredOption("--out <file>", "where to write the model")
    .action(async (folders, options) => (await import("./link-study.ts")).runTrain(folders, options));

  const predict = links
    .command("predict")
    .description("score the pairs of members with no edge yet")
    .argument("<folders...>", SUBJECT_AND_HISTORY)
    .requiredOption("--as-of <date>", "use what was known at the end of this day, such as 2019-12-31")
    .addOption(new Option("--method <name>", "how to score (default: combined)").choices(LINK_METHODS))
    .option("--top <count>", "only the best so many sponsors for each cosponsor", parseNumber)
    .option("--topic <code|name>", "ask about bills on this major topic")
    .option("--successful-only", "walk the network of the bills that have passed the House")
    .action(async (folders, options) => (await import("./link-forecasts.ts")).runPredict(folders, options));

  const suggest = links
    .command("suggest")
    .description("rank the members who might sign a bill or a draft")
    .usage(
      "[options] <bill-id> <folders...>\n       hopper links suggest [options] --title <text> --sponsor <id> <folders...>",
    )
    .argument("<bill-id and folders...>", `a bill, unless there is a --title, and then ${SUBJECT_AND_HISTORY}`)
    .option("--as-of <date>", "use what was known at the end of this day (default: that of the latest record)")
    .option("--title <text>", "the title of a draft")
    .option("--sponsor <id>", "the draft's sponsor, by legislator id")
    .option("--other-party", "only members outside the sponsor's party")
    .option("--top <count>", "how many members to list", parseNumber, 20)
    .action(async (given, options) => (await import("./link-forecasts.ts")).runSuggest(given, options));

  const evaluate = links
    .command("evaluate")
    .description("score every method on a split by date")
    .argument("<folders...>", SUBJECT_AND_HISTORY)
    .option("--model <file>", "the model to score (default: one trained on the history)")
    .option("--as-of <date>", "the day of the split (default: 31 December of the first year)")
    .option("--successful-only", "forecast from, and count, only bills that passed the House")
    .option("--json", "print the scores as JSON")
    .option("--report <file>", "also write them as a page of HTML")
    .action(async (folders, options) => (await import("./link-study.ts")).runEvaluate(folders, options));

  const weights = links
    .command("weights")
    .description("show what the supervised walk has learned")
    .option("--json", "print the weights as JSON")
    .action(async (options) => (await import("./link-study.ts")).runWeights(options));

  links
    .command("triads")
    .description("count how often closing a triad gives an edge that exists already")
    .argument("<folders...>", "Congress folders")
    .addOption(seedOption())
    .option("--json", "print the results as JSON")
    .action(async (folders, options) => (await import("./link-study.ts")).runTriads(folders, options));

  for (const command of [train, evaluate]) addTrainingOptions(command);
  for (const command of [predict, suggest]) addOutputOptions(command);
  for (const command of [predict, suggest, weights]) addModelOption(command);
  for (const command of [train, predict, suggest, evaluate, weights]) addTopicModelOption(command);
}
