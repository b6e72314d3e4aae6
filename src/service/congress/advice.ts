/** The library's advice is for Congress folders and one's own models. Each has its wording for a project here. */
const REWORDED = [
  ["Add its folder.", "Import its records."],
  [" Train a model on earlier Congresses.", ""],
  ["give --rosters-as-of.", "run hopper convert with --rosters-as-of, and import the folder that it makes."],
  [
    "convert congress-legislators' legislators-historical and legislators-current into the same folder.",
    "import congress-legislators' legislators-historical and legislators-current.",
  ],
];

export function forTheService(message: string): string {
  return REWORDED.reduce((text, [advice, reworded]) => text.replace(advice, reworded), message);
}
