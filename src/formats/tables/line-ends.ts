const LINE_END = /\r\n?|\n/g;

/** CRLF, CR and LF each count once. */
export function countLineEnds(text: string): number {
  if (text.includes("\r")) return text.match(LINE_END)?.length ?? 0;
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The offset after the first `count` lines. */
export function endOfLines(text: string, count: number): number {
  if (count === 0) return 0;
  let seen = 0;
  for (const match of text.matchAll(LINE_END)) if (++seen === count) return match.index + match[0].length;
  return text.length;
}

/** The offset after the last complete line. A final CR does not count, as its LF may be in the next chunk. */
export function endOfLastLine(text: string): number {
  const afterFeed = text.lastIndexOf("\n") + 1;
  return afterFeed + text.slice(afterFeed, -1).lastIndexOf("\r") + 1;
}
