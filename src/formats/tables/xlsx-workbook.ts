import { posix } from "node:path";
import { InputError } from "../../errors/input-error.ts";
import { grouped } from "../../errors/wording.ts";
import type { InputFile } from "../files/input-file.ts";
import { MAX_INDEX_MEGABYTES, MAX_SHARED_TEXT_MEGABYTES, MAX_SHARED_TEXTS, MEGABYTE } from "./limits.ts";
import { openArchive, type Part } from "./xlsx-archive.ts";
import { EPOCHS, readDateStyles } from "./xlsx-dates.ts";
import { damaged, tooLarge } from "./xlsx-errors.ts";
import { TextCollector } from "./xlsx-text.ts";
import { readXml } from "./xlsx-xml.ts";

export interface Sheet {
  name: string;
  part: Part;
}

/** The list of sheets, and all that their cells refer to. */
export interface Workbook {
  sheets: Sheet[];
  sharedTexts: string[];
  dateStyles: boolean[];
  epoch: number;
  /** Counted over all sheets, so that many small ones cannot add up to endless work. */
  cellsRead: number;
}

interface Link {
  type: string;
  part: Part;
}

export async function openWorkbook(file: InputFile): Promise<Workbook> {
  const { source } = file;
  const parts = await openArchive(file);
  const main = parts.get("xl/workbook.xml");
  if (!main) {
    throw new InputError("this is a zip archive but no .xlsx workbook. Unzip it, or save the table as .xlsx or CSV.", {
      source,
    });
  }
  const links = await readLinks(parts, source);
  const linked = (type: string) => links.values().find((link) => link.type === type)?.part;
  const [texts, styles] = [linked("sharedStrings"), linked("styles")];
  return {
    ...(await readSheetList(main, links)),
    sharedTexts: texts ? await readSharedTexts(texts) : [],
    dateStyles: styles ? await readDateStyles(within(MAX_INDEX_MEGABYTES, "styles", styles)) : [],
    cellsRead: 0,
  };
}

function within(megabytes: number, what: string, part: Part): Part {
  if (part.bytes <= megabytes * MEGABYTE) return part;
  throw tooLarge(`has over ${megabytes} MB of ${what}`, { source: part.source });
}

async function readLinks(parts: Map<string, Part>, source: string): Promise<Map<string, Link>> {
  const list = parts.get("xl/_rels/workbook.xml.rels");
  if (!list) throw damaged("its list of parts is missing", { source });
  const links = new Map<string, Link>();
  await readXml(within(MAX_INDEX_MEGABYTES, "links", list), {
    open(_, { Id = "", Type = "", Target = "" }) {
      const part = parts.get(posix.resolve("/xl", Target).slice(1));
      if (part) links.set(Id, { type: posix.basename(Type), part });
    },
  });
  return links;
}

async function readSheetList(main: Part, links: Map<string, Link>): Promise<Pick<Workbook, "sheets" | "epoch">> {
  const sheets = new Map<Part, Sheet>();
  let epoch = EPOCHS[1900];
  await readXml(within(MAX_INDEX_MEGABYTES, "names", main), {
    open(name, attributes) {
      if (name === "workbookPr" && ["1", "true"].includes(attributes.date1904 ?? "")) epoch = EPOCHS[1904];
      if (name !== "sheet") return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      // Excel lists an old macro module as a sheet with no link.
      if (!id) return;
      const part = links.get(id)?.part;
      if (!part || sheets.has(part)) throw damaged("a sheet is missing", { source: main.source });
      sheets.set(part, { name: attributes.name ?? "", part });
    },
  });
  return { sheets: [...sheets.values()], epoch };
}

async function readSharedTexts(part: Part): Promise<string[]> {
  const { source } = part;
  const texts: string[] = [];
  const collector = new TextCollector(source);
  await readXml(within(MAX_SHARED_TEXT_MEGABYTES, "shared strings", part), {
    open: (name) => collector.open(name),
    text: (text) => collector.text(text),
    close(name) {
      collector.close(name);
      if (name === "si" && texts.push(collector.take()) > MAX_SHARED_TEXTS) {
        throw tooLarge(`has over ${grouped(MAX_SHARED_TEXTS)} shared strings`, { source });
      }
    },
  });
  return texts;
}
