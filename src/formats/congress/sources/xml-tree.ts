import { SaxesParser } from "saxes";
import { InputError } from "../../../errors/input-error.ts";
import { grouped } from "../../../errors/wording.ts";
import { MAX_ROW_CHARACTERS, MAX_XML_DEPTH } from "../../tables/limits.ts";
import { MAX_KEPT_ELEMENTS } from "./limits.ts";

export class Element {
  readonly name: string;
  readonly children: Element[] = [];
  content = "";

  constructor(name: string) {
    this.name = name;
  }

  /** The elements at the end of a path of names. */
  all(name: string, ...deeper: string[]): Element[] {
    const found = this.children.filter((child) => child.name === name);
    return deeper.length === 0 ? found : found.flatMap((child) => child.all(deeper[0], ...deeper.slice(1)));
  }

  text(name: string, ...deeper: string[]): string {
    return this.all(name, ...deeper)[0]?.content.trim() ?? "";
  }
}

/**
 * Builds a document's tree, less the branches that `isKept` turns down. The root has depth 1.
 * saxes expands only XML's five entities and fetches nothing, so one that a document defines is an error.
 */
export async function readXmlTree(
  text: AsyncIterable<string>,
  source: string,
  isKept: (name: string, depth: number) => boolean,
): Promise<Element> {
  const parser = new SaxesParser({ position: true, xmlns: false } as const);
  const refuse = (problem: string): never => {
    throw new InputError(problem, { source, line: parser.line });
  };
  const open = [new Element("")];
  let [depth, kept, sinceTag] = [0, 0, 0];
  const addText = (content: string) => {
    if (depth === open.length - 1 && open[depth].children.length === 0) open[depth].content += content;
  };
  parser.on("opentag", ({ name }) => {
    sinceTag = 0;
    if (++depth > MAX_XML_DEPTH) refuse(`the XML is nested over ${MAX_XML_DEPTH} levels deep.`);
    if (depth > open.length || !isKept(name, depth)) return;
    if (++kept > MAX_KEPT_ELEMENTS) refuse(`the XML has over ${grouped(MAX_KEPT_ELEMENTS)} elements.`);
    const element = new Element(name);
    open[depth - 1].children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => {
    if (depth-- === open.length - 1) open.pop();
  });
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", ({ message }) => {
    const problem = message.replace(/^\d+:\d+: |\.$/g, "").slice(0, 100);
    refuse(`the XML is damaged or cut short (${problem}). Download it again.`);
  });
  for await (const chunk of text) {
    sinceTag += chunk.length;
    parser.write(chunk);
    if (sinceTag > MAX_ROW_CHARACTERS) refuse(`the XML has a text of over ${grouped(MAX_ROW_CHARACTERS)} characters.`);
  }
  parser.close();
  return open[0];
}
