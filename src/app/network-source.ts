import { InputError } from "../errors/input-error.ts";
import type { Warn } from "../errors/warnings.ts";
import { counted } from "../errors/wording.ts";
import { parseDay } from "../formats/congress/dates.ts";
import { majorNamed, withTopics } from "../network/bill-topics.ts";
import { type Congress, isHouseMeasure } from "../network/congress.ts";
import { type Graph, graphOf } from "../network/graph/graph.ts";
import { type CongressOptions, type CongressSource, congressesFrom, topicModelFrom } from "./congress-source.ts";
import { warnerOf } from "./reporting.ts";

export interface NetworkOptions extends CongressOptions {
  /** A date such as `2019-06-30`: the network as it stood at the end of that day. */
  readonly asOf?: string;
  /** A major's code or name: only the bills that the classifier gives that code. */
  readonly topic?: string;
}

/** Oldest first. The classifier is loaded only for a topic filter, or for a topic mix when there are titles. */
export async function graphsFrom(
  source: CongressSource,
  options: NetworkOptions,
  { topicMix = false } = {},
): Promise<Graph[]> {
  const warn = warnerOf(options);
  const asOf = options.asOf === undefined ? undefined : parseDay(options.asOf);
  const congresses = (await congressesFrom(source, options)).map(houseMeasuresOf);
  const needsTopics = options.topic !== undefined || (topicMix && congresses.some(hasTitles));
  const model = needsTopics ? await topicModelFrom(options) : undefined;
  const topic = model && options.topic !== undefined ? majorNamed(options.topic, model.codebook) : undefined;
  return congresses.map((congress) => {
    if (topic !== undefined) checkTitles(congress, warn);
    const graph = graphOf(model ? withTopics(congress, model) : congress, { asOf, topic });
    if (asOf !== undefined) warnOfUndated(congress, warn);
    if (graph.edges.length === 0)
      warn(`The network of Congress ${graph.number} has no edges: ${whyEmpty(graph, congress)}.`);
    return graph;
  });
}

function houseMeasuresOf(congress: Congress): Congress {
  const bills = congress.bills.filter(isHouseMeasure);
  if (bills.length === 0) {
    throw new InputError(`Congress ${congress.number} has no House bills, and the network is that of the House.`);
  }
  return { ...congress, bills, signatures: congress.signatures.filter(isHouseMeasure) };
}

function hasTitles({ bills }: Congress): boolean {
  return bills.some(({ title }) => title !== "");
}

function checkTitles(congress: Congress, warn: Warn): void {
  if (!hasTitles(congress)) {
    throw new InputError(
      `The records of Congress ${congress.number} have no titles, so its bills have no topics to filter by.`,
    );
  }
  const untitled = congress.bills.filter(({ title }) => title === "").length;
  if (untitled > 0)
    warn(`Congress ${congress.number} has ${counted(untitled, "bill")} with no title, and so in no topic.`);
}

function warnOfUndated({ number, bills, signatures }: Congress, warn: Warn): void {
  const undated = {
    bill: bills.filter(({ introduced }) => introduced === null),
    signature: signatures.filter(({ date }) => date === null),
    passage: bills.filter(({ passed_house, passed_house_date }) => passed_house && passed_house_date === null),
  };
  const counts = Object.entries(undated).flatMap(([noun, { length }]) => (length > 0 ? counted(length, noun) : []));
  if (counts.length > 0) warn(`In Congress ${number}, what has no date is left out: ${counts.join(", ")}.`);
}

function whyEmpty({ bills, asOf, topic }: Graph, { signatures }: Congress): string {
  if (signatures.length === 0) return "its records have no cosponsors";
  const scope = `${topic === null ? "" : " on that topic"}${asOf === null ? "" : " by that day"}`;
  return `${bills.length === 0 ? "there was no bill" : "no bill had a cosponsor"}${scope}`;
}
