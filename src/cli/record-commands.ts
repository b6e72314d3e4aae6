import type { Command } from "commander";
import { parseCongressNumber, parseNumber } from "./options.ts";

export function addRecordCommands(program: Command): void {
  program
    .command("convert")
    .description("make a Congress folder from public records, or add them to one")
    .argument("<sources...>", "BILLSTATUS XML, data.json, Fowler's files or rosters: files, folders or zips")
    .requiredOption("--out <folder>", "where to write; several Congresses get a numbered folder each")
    .option("--congress <number>", "convert this Congress alone", parseCongressNumber)
    .option("--rosters-as-of <date>", "the day that rosters with no dates describe (default: today)")
    .option("--strict", "exit with 2 if any file could not be read")
    .option("--json", "print the report as JSON")
    .action(async (sources, options) => (await import("./records.ts")).runConvert(sources, options));

  program
    .command("sync")
    .description("fetch a Congress from GovInfo and congress-legislators, or bring it up to date")
    .argument("<congresses...>", "numbers such as 119", (text, earlier: number[] = []) => [
      ...earlier,
      parseCongressNumber(text),
    ])
    .option("--out <folder>", "keep a Congress folder there (default: into the project)")
    .option("--force", "fetch everything, changed or not")
    .option("--timeout-seconds <number>", "how long a server may stay silent (default: 60)", parseNumber)
    .option("--retries <number>", "further tries of a failed request (default: 3)", parseNumber)
    .option("--govinfo-url <url>", "a mirror of GovInfo (or HOPPER_GOVINFO_URL)")
    .option("--legislators-url <url>", "a mirror of congress-legislators (or HOPPER_LEGISLATORS_URL)")
    .option("--json", "print the reports as JSON")
    .action(async (congresses, options) => (await import("./records.ts")).runSync(congresses, options));
}
