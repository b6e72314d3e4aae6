import { agreementReport, blindPairs } from "../../coding/coder-agreement.ts";
import { termsOf } from "../../coding/terms.ts";
import { allOf } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { listUsers } from "../accounts/users.ts";
import { titlesCoded } from "../review/progress.ts";

export async function coderAgreement(store: Store) {
  const pairs = (await allOf(store.tasks, termsOf({ coded_twice: true }))).flatMap(blindPairs);
  const people = (await listUsers(store)).filter(({ role }) => role !== "client").map(({ name }) => name);
  const report = agreementReport([...new Set([...people, ...pairs.flat().flatMap(({ coder }) => coder ?? [])])], pairs);
  const coders = report.coders.map(async (coder) => ({ ...coder, titles_coded: await titlesCoded(store, coder.name) }));
  return { ...report, coders: await Promise.all(coders) };
}
