import { seededRandom } from "../src/learn/random.ts";
import type { CodedBill } from "../src/topics/bills.ts";
import { type caller, milliseconds } from "./load.ts";
import { note, quantile } from "./measure.ts";

const REQUESTS = 300;
const COMMON_WORDS = ["united states", "program", "title code", "federal national", "secretary", "internal revenue"];

type Client = ReturnType<typeof caller>;

/** Times each kind of read on a full store, with a different query each time. Pages have the default 100 bills. */
export async function timeReads(admin: Client, coder: Client, bills: readonly CodedBill[]): Promise<void> {
  const random = seededRandom(1);
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  const words = (count: number) => {
    const all = `${pick(bills).title} health`
      .match(/\b[a-z]{6,}\b/g)
      ?.filter(
        (word) =>
          !/^(purposes|provide|certain|respect|through|between|because|before|should|another|himself)$/.test(word),
      );
    return Array.from({ length: count }, () => pick(all as string[])).join(" ");
  };
  const cursor = () => Math.floor(random() * bills.length);
  const congress = () => pick(bills).bill_id?.split("-")[0];
  const major = () => pick([1, 3, 9, 16, 20, 99]);
  const status = () => pick(["accepted", "review", "coded", "disputed"]);
  const list =
    (query: () => object, client = admin) =>
    () =>
      client.call(`/v1/bills?${new URLSearchParams({ ...query() })}`);
  const reads: Record<string, () => Promise<unknown>> = {
    "one bill": () => admin.call(`/v1/bills/${pick(bills).bill_id}`),
    "a page from anywhere": list(() => ({ cursor: cursor(), order: pick(["oldest", "newest"]) })),
    "by status": list(() => ({ status: status(), cursor: cursor() })),
    "by status, Congress and major": list(() => ({ status: status(), congress: congress(), major: major() })),
    "by filters that exclude each other": list(() => ({ status: "review", source: pick(["machine", "imported"]) })),
    "search, one to three words": list(() => ({ q: words(pick([1, 2, 3])), order: pick(["oldest", "newest"]) })),
    "search, common words and filters": list(() => ({ q: pick(COMMON_WORDS), status: status(), major: major() })),
    "search, as a coder": list(() => ({ q: words(2) }), coder),
    ...Object.fromEntries(
      ["summary", "topics", "disputes", "quality/audit", "quality/thresholds", "review/progress"].map((path) => [
        path,
        () => admin.call(`/v1/${path}`),
      ]),
    ),
  };
  for (const [name, read] of Object.entries(reads)) {
    const times: number[] = [];
    for (let request = 0; request < REQUESTS; request++) times.push(await milliseconds(read));
    note(`500,000 stored: ${name}, p99 ms`, quantile(times, 0.99));
  }
  const [leases, codings]: number[][] = [[], []];
  for (let request = 0; request < REQUESTS; request++) {
    const filter = pick([{}, { congress: Number(congress()) }, { major: `${major()}` }]);
    const start = performance.now();
    const { bill } = await coder.call("/v1/review/next", filter);
    leases.push(performance.now() - start);
    if (bill)
      codings.push(await milliseconds(() => coder.call(`/v1/bills/${bill.bill_id}/codings`, { major: major() })));
  }
  note("500,000 stored: a lease with its aids, p99 ms", quantile(leases, 0.99));
  note("500,000 stored: a coding, p99 ms", quantile(codings, 0.99));
  note("500,000 stored: finding batches, ms", await milliseconds(() => admin.call("/v1/batches")));
}
