const HOLDER =
  "speaker|leader|leadership|whip|chair|chairman|president|clerk|majority|minority|senator|representative|committee|use";
const PLACEHOLDER = new RegExp(
  `^(?:(?:number |bill )?(?:reserved|not used|not assigned)(?: for\\b.*\\b(?:${HOLDER})\\b.*)?` +
    "|untitled|placeholder|tbd|tba|to be (?:determined|announced|supplied)" +
    "|no title(?: available)?|(?:official )?title (?:is )?(?:not (?:yet )?available|unavailable|pending|to come))$",
);
const MAX_WORDS = 14;

/** A quick test that spares ordinary titles the pattern. */
export function mayBePlaceholder(firstWord: string, wordCount: number): boolean {
  return wordCount <= (firstWord === "to" ? 3 : MAX_WORDS);
}

/** Whether a normalised title only holds a bill number open, as "Reserved for the Speaker" does. */
export function isPlaceholder(title: string): boolean {
  return PLACEHOLDER.test(title) && title.split(" ").length <= MAX_WORDS;
}
