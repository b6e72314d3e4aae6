import { type Command, InvalidArgumentError, Option } from "commander";
import { TABLE_FORMATS, type TableFormat } from "../formats/tables/table-format.ts";
import { REQUIREMENTS } from "../topics/acceptance.ts";
import { parseCongress } from "../topics/bill-id.ts";
import { SCHEMES } from "../topics/codebooks/codebook.ts";

export function parseNumber(text: string): number {
  if (!/^\d*[.,]?\d+$/.test(text)) throw new InvalidArgumentError("Give a number.");
  return Number(text.replace(",", "."));
}

/** `0.9`, `90` and `90%` are one target. */
function parseTarget(text: string): number {
  const value = parseNumber(text.replace(/%$/, ""));
  return text.endsWith("%") || value > 1 ? value / 100 : value;
}

export function parseCongressNumber(text: string): number {
  const congress = parseCongress(text);
  if (congress === null) throw new InvalidArgumentError("Give the number of a Congress, such as 119.");
  return congress;
}

export interface OutputFlags {
  readonly out?: string;
  readonly format?: TableFormat;
}

export function addOutputOptions(command: Command, formats: readonly string[] = TABLE_FORMATS): void {
  command
    .option("--out <file>", "where to write (default: standard output)")
    .addOption(new Option("--format <name>", "the output format (default: by extension, else csv)").choices(formats))
    .addOption(new Option("--json", "short for --format json").implies({ format: "json" }));
}

export interface ModelFlags {
  readonly model?: string;
  readonly topicModel?: string;
}

export const SUBJECT_AND_HISTORY = "Congress folders: the latest is forecast, and earlier ones give its history";

export const seedOption = () =>
  new Option("--seed <number>", "fixes every random choice").argParser(parseNumber).default(1);

export const codebookOption = () =>
  new Option("--codebook <name|file>", "pap-2014, pap-legacy or your own table (default: as the rows say)");

export function addTopicModelOption(command: Command): void {
  command.option("--topic-model <file>", "the model that gives bills their topics (default: the shipped one)");
}

export function addModelOption(command: Command): void {
  command.option("--model <file>", "the model to use (default: the shipped one)");
}

export function addAcceptanceOptions(command: Command): void {
  command
    .optionsGroup("Acceptance:")
    .option(
      "--target-accuracy <share>",
      "the accuracy that accepted majors should have (default: the model's, or 0.9)",
      parseTarget,
    )
    .addOption(
      new Option("--require <codes>", "what must be sure enough: the major, or the subtopic too").choices(REQUIREMENTS),
    )
    .option(
      "--minor-target-accuracy <share>",
      "the accuracy that accepted subtopics should have, with --require both (default: the model's, or 0.8)",
      parseTarget,
    )
    .option(
      "--accept-when-agree <votes>",
      "use the plain rule instead: accept when this many of the four agree",
      parseNumber,
    );
}

export function addColumnOptions(command: Command): void {
  command
    .optionsGroup("Input:")
    .option("--title-column <name>", "the column of titles (default: found by its name)")
    .option("--id-column <name>", "the column of bill ids")
    .option("--sheet <name>", "the sheet of a workbook, by name or number");
}

export function addCodeColumnOptions(command: Command): void {
  addColumnOptions(command);
  command
    .option("--major-column <name>", "the column of major codes")
    .option("--minor-column <name>", "the column of subtopic codes")
    .addOption(new Option("--coded-in <codebook>", "the codebook of rows that name none").choices(SCHEMES));
}
