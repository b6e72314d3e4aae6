import type { BillRecord } from "../../coding/bill-record.ts";
import type { Person } from "../../coding/people.ts";
import { filterTerms } from "../../coding/terms.ts";
import { valuesOf } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { searchStems } from "../../text/title-index.ts";
import { type BillView, viewsFor } from "../bills/bill-view.ts";

const SHOWN = 5;
const MAX_STEMS = 24;
/** Counting stops here: any stem this common is as poor a clue as the next. */
const COMMON = 1000;
const RAREST = 4;
const CANDIDATES_A_QUERY = 25;
const MIN_LIKENESS = 0.2;
const BY_PEOPLE = filterTerms({ by_person: true });

/** Other bills that people have coded, most alike first. The index fetches those that share the rarest stems. */
export async function similarBills(store: Store, person: Person, bill: BillRecord): Promise<BillView[]> {
  const own = [...new Set(searchStems(bill.title))];
  const weights = new Map<string, number>();
  for (const stem of own.slice(-MAX_STEMS)) {
    const count = await store.bills.count([stem, ...BY_PEOPLE], COMMON);
    if (count > 0) weights.set(stem, Math.log((3 * COMMON) / count));
  }
  const rarest = [...weights]
    .sort(([, a], [, b]) => b - a)
    .map(([stem]) => stem)
    .slice(0, RAREST);
  const queries = rarest.flatMap((stem, at) => [[stem], ...rarest.slice(at + 1).map((other) => [stem, other])]);
  const candidates = new Map<string, BillRecord>();
  const finding = queries.map((stems) =>
    store.bills.find({ terms: [...stems, ...BY_PEOPLE], newestFirst: true, limit: CANDIDATES_A_QUERY }),
  );
  for (const other of valuesOf((await Promise.all(finding)).flat())) {
    if (!other.title_changed) candidates.set(other.title_key, other);
  }
  // A twin with a code of its own, as an import gives, is the closest precedent.
  const twins = await store.bills.find({
    terms: filterTerms({ title_key: bill.title_key, by_person: true }),
    limit: SHOWN,
  });
  const twin = valuesOf(twins).find(({ decided_by }) => decided_by !== bill.decided_by);
  if (twin) candidates.set(bill.title_key, twin);
  else candidates.delete(bill.title_key);

  const sum = (stems: Iterable<string>) => [...stems].reduce((total, stem) => total + (weights.get(stem) ?? 0), 0);
  const ranked = [...candidates.values()]
    .map((other) => {
      const stems = new Set(searchStems(other.title));
      // A long title shares much by chance.
      return { other, likeness: (sum(stems) / sum(own)) * Math.sqrt(Math.min(1, own.length / stems.size)) };
    })
    .filter(({ likeness }) => likeness >= MIN_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness);
  const best = ranked.slice(0, SHOWN + 2).map(({ other }) => other);
  return (await viewsFor(store, person, best)).filter(({ withheld }) => !withheld).slice(0, SHOWN);
}
