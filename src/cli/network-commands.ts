import type { Command } from "commander";
import { TABLE_FORMATS } from "../formats/tables/table-format.ts";
import { addOutputOptions, addTopicModelOption } from "./options.ts";

export function addNetworkCommands(program: Command): void {
  const network = program.command("network").description("study who cosponsors whose bills in the House");
  const subcommand = (name: string, description: string, argument = ["<folder>", "a Congress folder"]) => {
    const command = network
      .command(name)
      .description(description)
      .argument(argument[0], argument[1])
      .option("--as-of <date>", "the network as it stood at the end of this day, such as 2019-06-30")
      .option("--topic <code|name>", "only the bills of this major topic");
    addTopicModelOption(command);
    return command;
  };

  subcommand("summary", "count the members, edges and bills")
    .option("--json", "print the summary as JSON")
    .action(async (folder, options) => (await import("./network.ts")).runSummary(folder, options));

  const members = subcommand("members", "write each member's degrees and centralities").action(
    async (folder, options) => (await import("./network.ts")).runMembers(folder, options),
  );
  const bills = subcommand("bills", "write each bill's 21 features").action(async (folder, options) =>
    (await import("./network.ts")).runBills(folder, options),
  );
  for (const command of [members, bills]) addOutputOptions(command);

  subcommand("compare", "test how passed bills differ from the rest", ["<folders...>", "Congress folders"])
    .option("--json", "print the results as JSON")
    .option("--report <file>", "also write them as a page of HTML")
    .action(async (folders, options) => (await import("./network-compare.ts")).runCompare(folders, options));

  const exporting = subcommand("export", "write the edges as a table, or the whole graph as GraphML").action(
    async (folder, options) => (await import("./network.ts")).runExport(folder, options),
  );
  addOutputOptions(exporting, [...TABLE_FORMATS, "graphml"]);
}
