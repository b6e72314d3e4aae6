import { MAX_ROW_CHARACTERS } from "./limits.ts";
import { endOfLastLine } from "./line-ends.ts";

/** Odd, so that fewer than half can be objects in one document, where something must stand between two of them. */
const SAMPLE_LINES = 21;

export const NOT_AN_OBJECT = "expected an object for each row, but found another kind of value.";

/** Why a line cannot be a record of JSON Lines, if it cannot. */
export function lineProblem(line: string): string | undefined {
  try {
    JSON.parse(line);
  } catch {
    return "this line is not valid JSON. Look for a missing or extra comma, quote or bracket, or NaN in place of null.";
  }
  return line.trimStart().startsWith("{") ? undefined : NOT_AN_OBJECT;
}

/** Tells one object a line, with some lines perhaps broken, from JSON whose values span lines. */
export function isJsonLines(head: string): boolean {
  const lines = head.match(/[^\r\n]+/g)?.filter((line) => line.trim() !== "") ?? [];
  const areObjects = lines.slice(0, SAMPLE_LINES).map((line) => lineProblem(line) === undefined);
  return lines.length > 1 && (areObjects[0] || areObjects.filter(Boolean).length * 2 >= areObjects.length);
}

/** Chunks that end where a line does. A line past the limit is let through, for the reader to refuse. */
export async function* wholeLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of chunks) {
    const end = endOfLastLine(chunk);
    if (end > 0 || rest.length > MAX_ROW_CHARACTERS) {
      yield rest + chunk.slice(0, end);
      rest = "";
    }
    rest += chunk.slice(end);
  }
  yield rest;
}
