import type { BillRecord } from "../coding/bill-record.ts";
import { correctedShares } from "../coding/shares/correct.ts";
import { ShareTally, type Topic, type Translate } from "../coding/shares/tally.ts";
import { filterTerms } from "../coding/terms.ts";
import { inBatches } from "../formats/tables/write-records.ts";
import { pagesOf, valuesOf } from "../store/documents.ts";
import type { ProjectCodebook } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { BUILT_IN_CODEBOOKS } from "../topics/codebooks/built-in.ts";
import { type Scheme, topicNamer } from "../topics/codebooks/codebook.ts";
import { commonCodes } from "../topics/codebooks/crosswalk.ts";
import { codebookOf } from "./project.ts";

export const PERIODS = ["congress", "year"] as const;

export interface SharesQuery {
  readonly by?: (typeof PERIODS)[number];
  /** The first and the last Congress or year. With either, bills of no known period are left out. */
  readonly from?: number;
  readonly to?: number;
}

export type TopicShares = Awaited<ReturnType<typeof topicShares>>;

/** Each major's share of each period's bills. If any bill has codes of the other built-in codebook, in legacy majors. */
export async function topicShares(store: Store, query: SharesQuery) {
  const { by = "congress" } = query;
  const project = await codebookOf(store);
  const inLegacy: Translate = (codes, scheme) => commonCodes(codes, (scheme ?? project.scheme) as Scheme).major;
  const own = await tallied(
    store,
    query,
    ({ major }) => major,
    ({ codebook }) => codebook !== null,
  );
  const tallies = own ?? ((await tallied(store, query, inLegacy, () => false)) as Tallies);
  const codebook = own ? project : (BUILT_IN_CODEBOOKS["pap-legacy"] as ProjectCodebook);

  const used = new Set(
    [...tallies.values()].flatMap(({ counted, cohorts }) => [
      ...counted.keys(),
      ...[...cohorts.values()].flatMap(({ audits }) => audits.map(({ topic }) => topic)),
    ]),
  );
  const topics: Topic[] = [
    ...new Set([...codebook.majors.map(({ code }) => code), ...used].filter((code) => code !== null)),
  ];
  if (used.has(null)) topics.push(null);
  const [nameOf, ownNameOf] = [codebook, project].map(topicNamer);
  const periods = [...tallies]
    .sort(([a], [b]) => (a ?? Number.MAX_VALUE) - (b ?? Number.MAX_VALUE))
    .map(([period, tally]) => {
      const { shares, ...counts } = correctedShares(tally, topics);
      const named = topics.map((major, at) => ({
        major,
        name: major === null ? "Not codable" : (nameOf(major) ?? ownNameOf(major) ?? major),
        ...shares[at],
      }));
      return { period, ...counts, topics: named };
    });
  return { by, codebook: codebook.name, periods };
}

type Tallies = Map<number | null, ShareTally>;

/** Null as soon as a bill `isForeign`. */
async function tallied(
  store: Store,
  { by = "congress", from, to }: SharesQuery,
  translate: Translate,
  isForeign: (bill: BillRecord) => boolean,
): Promise<Tallies | null> {
  const isWanted = (period: number | null) =>
    period === null ? from === undefined && to === undefined : period >= (from ?? period) && period <= (to ?? period);
  const tallies: Tallies = new Map();
  const terms = filterTerms({ congress: by === "congress" && from === to ? from : undefined });
  for await (const page of pagesOf(store.bills, terms)) {
    for (const bill of valuesOf(page)) {
      const period = bill[by] ?? null;
      if (!isWanted(period) || isPlaceholder(bill)) continue;
      if (isForeign(bill)) return null;
      tallies.getOrInsertComputed(period, () => new ShareTally(translate)).add(bill);
    }
  }
  return tallies;
}

/** A number that is reserved for a bill to come is no bill yet. */
const isPlaceholder = ({ status, prediction }: BillRecord) =>
  status === "review" && prediction.reason === "placeholder";

const TOPIC_COLUMNS = ["share", "low", "high", "uncorrected", "counted"] as const;
const PERIOD_COLUMNS = ["bills", "unchecked", "unaudited", "audited", "waiting"] as const;

/** One row for each period and topic. */
export function sharesTable({ by, codebook, periods }: TopicShares) {
  const rows = periods.flatMap((period) =>
    period.topics.map((topic) => [
      ...[period.period, topic.major, topic.name, codebook],
      ...TOPIC_COLUMNS.map((column) => topic[column]),
      ...PERIOD_COLUMNS.map((column) => period[column]),
    ]),
  );
  return {
    columns: [by, "major", "major_name", "codebook", ...TOPIC_COLUMNS, ...PERIOD_COLUMNS],
    rows: inBatches(rows, (row) => row),
  };
}
