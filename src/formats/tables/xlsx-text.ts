// A workbook's text has an escape of its own beneath XML's: `_x000D_` is a carriage return.
import { grouped } from "../../errors/wording.ts";
import { MAX_ROW_CHARACTERS } from "./limits.ts";
import { tooLarge } from "./xlsx-errors.ts";

/** Markup, what XML cannot carry, and an underscore that would be read as the start of an escape. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is escaped
const NEEDS_ESCAPE = /[&<>\x00-\x08\x0b-\x1f\p{Cs}\ufffe\uffff]|_(?=x[\dA-Fa-f]{4})/gu;
const ESCAPE = /_x([\dA-Fa-f]{4})_/g;
/** A carriage return is an entity because openpyxl, and so pandas, would show the escape as it is. */
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;" };

export function escapeText(text: string): string {
  return text.replace(
    NEEDS_ESCAPE,
    (unit) => ENTITIES[unit] ?? `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

/** Gathers the text of a cell or a shared string: its value or all its runs, without formula or phonetic guide. */
export class TextCollector {
  private readonly source: string;
  private gathered = "";
  private isInText = false;
  private isInGuide = false;

  constructor(source: string) {
    this.source = source;
  }

  open(name: string): void {
    if (name === "rPh") this.isInGuide = true;
    this.isInText = name === "v" || (name === "t" && !this.isInGuide);
  }

  text(text: string): void {
    if (!this.isInText) return;
    this.gathered += text;
    if (this.gathered.length > MAX_ROW_CHARACTERS) {
      throw tooLarge(`has a text of over ${grouped(MAX_ROW_CHARACTERS)} characters`, { source: this.source });
    }
  }

  close(name: string): void {
    if (name === "rPh") this.isInGuide = false;
    this.isInText = false;
  }

  /** The text since the last call. */
  take(): string {
    const text = this.gathered;
    this.gathered = "";
    if (text.includes("_x")) return text.replace(ESCAPE, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    // Forces a copy. V8 would point into the chunk, so keeping one id a row would keep the whole sheet's XML.
    return ` ${text}`.slice(1);
  }
}
