import { type ParsedTokenInfo, Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import { lineProblem, wholeLines } from "./json-lines.ts";
import { MAX_JSON_DEPTH, MAX_ROW_CHARACTERS } from "./limits.ts";
import { type Cell, JsonText } from "./table.ts";

/**
 * Where the records are: at the top level one after another, in a top-level array, or in an array under a key.
 * `lines` is a sequence with one record a line, so that reading can go on after a line that is not valid.
 */
export type JsonLayout = { kind: "sequence" | "lines" | "array" } | { kind: "wrapped"; key: string };

export interface JsonRecord {
  line: number;
  /** About how many characters it took. */
  size: number;
  /** An object's fields in order, or a bare value. */
  content: Map<string, Cell> | Cell;
  /** Why the record cannot be a row. */
  problem?: string;
}

export interface JsonReading {
  source: string;
  layout: JsonLayout;
  /** Whether a fault within one record becomes its `problem`, as opposed to an error. */
  keepsGoing: boolean;
}

const RECORD_DEPTH = { sequence: 0, lines: 0, array: 1, wrapped: 2 };
const LINE_OR_PART = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;

class ExactTokenizer extends Tokenizer {
  constructor() {
    super();
    // The library's decoder drops U+FEFF inside strings, and no option says otherwise.
    Reflect.get(this, "bufferedString").decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  }

  /** Keeps a number's text when a double would change it, as it would a 19-digit id. */
  protected override parseNumber(text: string): number {
    const number = Number(text);
    const isExact = (text.length <= 15 && !/e/i.test(text)) || String(number) === text;
    return isExact ? number : (new JsonText(text) as unknown as number);
  }
}

/** Gathers records from valid JSON tokens. Working from tokens keeps each record's line and the order of its keys. */
class RecordCollector {
  readonly records: JsonRecord[] = [];
  line = 1;
  /** Characters since the last record ended. */
  pendingSize = 0;
  private readonly source: string;
  private readonly layout: JsonLayout;
  private readonly keepsGoing: boolean;
  private problem: string | undefined;
  private depth = 0;
  private lastTopLevelText: unknown;
  private recordLine = 1;
  private fields = new Map<string, Cell>();
  private key: string | undefined;
  private nestedText = "";

  constructor({ source, layout, keepsGoing }: JsonReading) {
    this.source = source;
    this.layout = layout;
    this.keepsGoing = keepsGoing;
  }

  fail(message: string, line = this.line): never {
    throw new InputError(message, { source: this.source, line });
  }

  checkSize(size: number): void {
    if (size <= MAX_ROW_CHARACTERS) return;
    this.fail(`a record runs past ${grouped(MAX_ROW_CHARACTERS)} characters. Remove the fields you do not need.`);
  }

  skipLine(problem: string): void {
    this.recordLine = this.line;
    this.spoil(problem);
    this.endRecord(null);
  }

  add({ token, value }: ParsedTokenInfo): void {
    const opens = token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
    const closes = token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET;
    if (closes) this.depth--;
    const level = this.depth - RECORD_DEPTH[this.layout.kind];
    if (opens && ++this.depth > MAX_JSON_DEPTH) this.fail(`the JSON is nested over ${MAX_JSON_DEPTH} levels deep.`);
    if (this.layout.kind === "wrapped") {
      if (level === -1 && token === TokenType.STRING) this.lastTopLevelText = value;
      if (this.lastTopLevelText !== this.layout.key) return;
    }
    if (level < 0 || (level > 0 && this.problem !== undefined)) return;
    if (level > 1 || (level === 1 && (opens || closes))) {
      this.nestedText += token === TokenType.STRING ? JSON.stringify(value) : String(value);
      if (level === 1 && closes) this.addField(new JsonText(this.nestedText));
    } else if (token !== TokenType.COMMA && token !== TokenType.COLON) {
      if (level === 0) this.addRecordToken(token, value as Cell);
      else if (this.key === undefined) this.key = value as string;
      else this.addField(value as Cell);
    }
  }

  private addRecordToken(token: TokenType, value: Cell): void {
    if (token !== TokenType.RIGHT_BRACE && token !== TokenType.RIGHT_BRACKET) this.recordLine = this.line;
    if (token === TokenType.LEFT_BRACKET)
      this.spoil("expected an object or a string for each row, but found an array.");
    else if (token === TokenType.LEFT_BRACE) this.fields = new Map();
    else this.endRecord(token === TokenType.RIGHT_BRACE ? this.fields : value);
  }

  private endRecord(content: JsonRecord["content"]): void {
    // The pending size may include what follows on the line, so the record itself is measured.
    if (this.pendingSize > MAX_ROW_CHARACTERS) {
      this.checkSize((content instanceof Map ? [...content].flat() : [content]).join("").length);
    }
    this.records.push({ line: this.recordLine, size: this.pendingSize, content, problem: this.problem });
    this.pendingSize = 0;
    this.problem = undefined;
  }

  private spoil(problem: string): void {
    if (!this.keepsGoing) this.fail(problem);
    this.problem = problem;
  }

  private addField(cell: Cell): void {
    const key = this.key as string;
    if (this.fields.has(key)) this.spoil(`the record has the key ${JSON.stringify(key)} twice. Remove or rename one.`);
    this.fields.set(key, cell);
    this.key = undefined;
    this.nestedText = "";
  }
}

/** One batch of records for each chunk of text. */
export async function* jsonRecords(chunks: AsyncIterable<string>, reading: JsonReading): AsyncGenerator<JsonRecord[]> {
  const collector = new RecordCollector(reading);
  const tokenizer = new ExactTokenizer();
  // With no paths to select, the parser keeps nothing and only checks the grammar.
  const grammar = new TokenParser({ paths: [], keepStack: false, separator: "" });
  tokenizer.onToken = (token) => {
    grammar.write(token);
    collector.add(token);
  };
  tokenizer.onError = (error) => {
    if (error instanceof InputError) throw error;
    collector.fail(
      "this is not valid JSON. Look here or just above for a missing or extra comma, quote or bracket, a comment, or NaN in place of null.",
    );
  };

  function writeLine(line: string): void {
    collector.checkSize(line.length);
    if (line.trim() === "") return;
    const problem = lineProblem(line);
    if (problem === undefined) tokenizer.write(line);
    else collector.skipLine(problem);
  }

  const isByLine = reading.layout.kind === "lines";
  let previous = "";
  for await (const chunk of isByLine ? wholeLines(chunks) : chunks) {
    for (const part of chunk.match(LINE_OR_PART) ?? []) {
      // The count moves on only when more text follows, so an error at the end names the last line.
      if (previous === "\n" || (previous === "\r" && part !== "\n")) collector.line++;
      previous = part.charAt(part.length - 1);
      collector.pendingSize += part.length;
      if (isByLine) writeLine(part);
      else tokenizer.write(part);
    }
    collector.checkSize(collector.pendingSize);
    yield collector.records.splice(0);
  }
  tokenizer.onError = grammar.onError = () => collector.fail("the JSON ends too early. The file may be cut short.");
  tokenizer.end();
  grammar.end();
  yield collector.records.splice(0);
}
