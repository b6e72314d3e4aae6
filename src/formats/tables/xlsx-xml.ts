import { SaxesParser } from "saxes";
import { grouped } from "../../errors/wording.ts";
import { MAX_ROW_CHARACTERS, MAX_XML_DEPTH } from "./limits.ts";
import type { Part } from "./xlsx-archive.ts";
import { damaged, tooLarge } from "./xlsx-errors.ts";

export type Attributes = Record<string, string | undefined>;

/** Names come without their namespace prefix, which a few programs write. */
export interface XmlListener {
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** Tells the listener of a part's content, and after each chunk yields the share read. */
export async function* scanXml(part: Part, listener: XmlListener): AsyncGenerator<number> {
  const { source } = part;
  const parser = new SaxesParser({ position: false, xmlns: false } as const);
  let depth = 0;
  let read = 0;
  let readAtLastTag = 0;
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > MAX_XML_DEPTH) throw damaged(`its XML is nested over ${MAX_XML_DEPTH} levels deep`, { source });
    readAtLastTag = read;
    listener.open(localName(name), attributes);
  });
  parser.on("closetag", ({ name }) => {
    depth--;
    listener.close?.(localName(name));
  });
  parser.on("text", (text) => listener.text?.(text));
  parser.on("cdata", (text) => listener.text?.(text));
  parser.on("error", (error) => {
    throw damaged(error.message.slice(0, 100), { source });
  });

  for await (const chunk of part.text()) {
    read += chunk.length;
    parser.write(chunk);
    // The parser holds a text, a tag or a comment until it ends.
    if (read - readAtLastTag > MAX_ROW_CHARACTERS) {
      throw tooLarge(`has a text of over ${grouped(MAX_ROW_CHARACTERS)} characters`, { source });
    }
    yield read / part.bytes;
  }
  parser.close();
}

export async function readXml(part: Part, listener: XmlListener): Promise<void> {
  for await (const _ of scanXml(part, listener));
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
