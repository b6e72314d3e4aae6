import escapeHtml from "escape-html";
import {
  MEMBER_COUNTS,
  MEMBER_SCORES,
  MEMBER_TRAITS,
  type MemberMeasures,
} from "../../network/graph/member-measures.ts";
import type { NetworkSummary } from "../../network/graph/summary.ts";
import type { TieRow } from "./tie-rows.ts";

type Attribute = readonly [name: string, type: "string" | "int" | "double" | "boolean"];

const typed = (type: Attribute[1], ...names: string[]) => names.map((name): Attribute => [name, type]);

const ATTRIBUTES = {
  graph: [...typed("int", "congress"), ...typed("boolean", "synthetic"), ...typed("string", "as_of", "topic")],
  // Gephi shows `label`, and igraph keeps `name`.
  node: [
    ...typed("string", "label", ...MEMBER_TRAITS),
    ...typed("int", ...MEMBER_COUNTS),
    ...typed("double", ...MEMBER_SCORES),
  ],
  edge: [
    ...typed("int", "count"),
    ...typed("double", "weight"),
    ...typed("string", "first_date", "last_date", "topics"),
  ],
};

/** XML cannot carry these even as entities. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is replaced
const NOT_XML = /[\x00-\x08\x0b\x0c\x0e-\x1f\p{Cs}\ufffe\uffff]/gu;

const asXml = (value: unknown) => (typeof value === "string" ? escapeHtml(value).replace(NOT_XML, "\ufffd") : value);

/** A missing value has no element, which is how GraphML says so. */
function dataOf(owner: keyof typeof ATTRIBUTES, values: object): string {
  let text = "";
  for (const [name] of ATTRIBUTES[owner]) {
    const value = (values as Record<string, unknown>)[name];
    if (value !== null) text += `<data key="${name}">${asXml(value)}</data>`;
  }
  return text;
}

export async function* graphmlChunks(
  summary: NetworkSummary,
  members: readonly MemberMeasures[],
  ties: readonly TieRow[],
): AsyncGenerator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
  for (const [owner, attributes] of Object.entries(ATTRIBUTES)) {
    yield attributes
      .map(([name, type]) => `<key id="${name}" for="${owner}" attr.name="${name}" attr.type="${type}"/>\n`)
      .join("");
  }
  yield `<graph edgedefault="directed">\n${dataOf("graph", summary)}\n`;
  yield members
    .map(
      (member) =>
        `<node id="${asXml(member.legislator_id)}">${dataOf("node", { ...member, label: member.name })}</node>\n`,
    )
    .join("");
  yield ties
    .map(
      (tie) =>
        `<edge source="${asXml(tie.cosponsor_id)}" target="${asXml(tie.sponsor_id)}">${dataOf("edge", tie)}</edge>\n`,
    )
    .join("");
  yield "</graph>\n</graphml>\n";
}
