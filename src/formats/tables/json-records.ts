import { type ParsedTokenInfo, Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/warnings.ts";
import { MAX_JSON_DEPTH, MAX_ROW_CHARACTERS } from "./limits.ts";
import { type Cell, JsonText } from "./table.ts";

/** Where the records are: at the top level one after another, in a top-level array, or in an array under a key. */
export type JsonLayout = { kind: "sequence" } | { kind: "array" } | { kind: "wrapped"; key: string };

export interface JsonRecord {
  line: number;
  /** About how many characters it took. */
  size: number;
  /** An object's fields in order, or a bare value. */
  content: Map<string, Cell> | Cell;
}

const RECORD_DEPTH = { sequence: 0, array: 1, wrapped: 2 };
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
  private depth = 0;
  private lastTopLevelText: unknown;
  private recordLine = 1;
  private fields = new Map<string, Cell>();
  private key: string | undefined;
  private nestedText = "";

  constructor(source: string, layout: JsonLayout) {
    this.source = source;
    this.layout = layout;
  }

  fail(message: string, line = this.line): never {
    throw new InputError(message, { source: this.source, line });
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
    if (level < 0) return;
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
    if (token === TokenType.LEFT_BRACKET) this.fail("expected an object or a string for each row, but found an array.");
    if (token !== TokenType.RIGHT_BRACE) this.recordLine = this.line;
    if (token === TokenType.LEFT_BRACE) {
      this.fields = new Map();
      return;
    }
    const content = token === TokenType.RIGHT_BRACE ? this.fields : value;
    this.records.push({ line: this.recordLine, size: this.pendingSize, content });
    this.pendingSize = 0;
  }

  private addField(cell: Cell): void {
    const key = this.key as string;
    if (this.fields.has(key)) this.fail(`the record has the key ${JSON.stringify(key)} twice. Remove or rename one.`);
    this.fields.set(key, cell);
    this.key = undefined;
    this.nestedText = "";
  }
}

/** One batch of records for each chunk of text. */
export async function* jsonRecords(
  chunks: AsyncIterable<string>,
  layout: JsonLayout,
  source: string,
): AsyncGenerator<JsonRecord[]> {
  const collector = new RecordCollector(source, layout);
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

  let previous = "";
  for await (const chunk of chunks) {
    for (const part of chunk.match(LINE_OR_PART) ?? []) {
      // The count moves on only when more text follows, so an error at the end names the last line.
      if (previous === "\n" || (previous === "\r" && part !== "\n")) collector.line++;
      previous = part.charAt(part.length - 1);
      collector.pendingSize += part.length;
      tokenizer.write(part);
    }
    if (collector.pendingSize > MAX_ROW_CHARACTERS) {
      collector.fail(
        `a record runs past ${grouped(MAX_ROW_CHARACTERS)} characters. Remove the fields you do not need.`,
      );
    }
    yield collector.records.splice(0);
  }
  tokenizer.onError = grammar.onError = () => collector.fail("the JSON ends too early. The file may be cut short.");
  tokenizer.end();
  grammar.end();
  yield collector.records.splice(0);
}
