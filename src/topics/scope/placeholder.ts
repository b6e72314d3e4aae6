const OFFICER = "speaker|leader|leadership|whip|chair|chairman|chairwoman|president|clerk|majority|minority|use";
const PLACEHOLDER = new RegExp(
  `^(?:(?:number |bill )?reserved(?: for(?: \\w+){0,4} (?:${OFFICER})(?: of the \\w+)?)?` +
    "|untitled|placeholder|tbd|tba|to be (?:determined|announced|supplied)" +
    "|no title(?: available)?|(?:official )?title (?:is )?(?:not (?:yet )?available|unavailable|pending|to come))$",
);

/** A quick test that spares ordinary titles the pattern. */
export function mayBePlaceholder(firstWord: string, wordCount: number): boolean {
  return wordCount <= (firstWord === "to" ? 3 : 12);
}

/** Whether a normalised title only holds a bill number open, as "Reserved for the Speaker" does. */
export function isPlaceholder(title: string): boolean {
  return PLACEHOLDER.test(title);
}
