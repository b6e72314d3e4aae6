import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCongress, loadTopicModel } from "../../src/app/index.ts";
import { writeCongress } from "../../src/formats/congress/write-congress.ts";
import { type Congress, isHouseBill } from "../../src/network/congress.ts";
import {
  billsOf,
  congresses,
  congressFile,
  congressFolder,
  distinctTitles,
  quiet,
  shuffled,
  writeCsv,
} from "../data.ts";
import { writeBills, writeZip } from "../record-files.ts";

/** A Congress has about 10,000 House bills. */
export const SIZES = { small: 300, usual: 10_000, "ten times": 100_000 };
/** The same in files would be 2 GB of XML. */
const FILES_TO_BILLS = 0.1;

/** So many H.R. bills: an even sample of the Congress's own, or those over and over under new numbers. */
function scaled(congress: Congress, count: number): Congress {
  const own = congress.bills.filter(isHouseBill);
  const signatures = new Map(own.map(({ bill_id }) => [bill_id, [] as Congress["signatures"][number][]]));
  for (const signature of congress.signatures) signatures.get(signature.bill_id)?.push(signature);
  const copies = Array.from({ length: count }, (_, at) => ({
    original: own[Math.floor((at * own.length) / count)],
    bill_id: `${congress.number}-HR-${at + 1}`,
  }));
  return {
    ...congress,
    bills: copies.map(({ original, bill_id }) => ({ ...original, bill_id })),
    signatures: copies.flatMap(({ original, bill_id }) =>
      (signatures.get(original.bill_id) ?? []).map((signature) => ({ ...signature, bill_id })),
    ),
  };
}

/** Titles of the 114th to the 119th, which no topic model here has learned from. Their codes are model-labelled. */
export async function writeInputs(folder: string, count: number): Promise<void> {
  mkdirSync(folder);
  const recent = await billsOf(...[...congresses(114, 116), 118, 119].map(congressFile));
  const titles = distinctTitles(shuffled([...new Set(recent.map(({ title }) => title))], 1), count);
  const bills = (await loadTopicModel()).classify(titles).map(({ predicted_major }, at) => ({
    bill_id: `${100 + (at % 10)}-HR-${1 + Math.floor(at / 10)}`,
    title: titles[at],
    major: predicted_major,
    codebook: "pap-2014",
  }));
  writeFileSync(join(folder, "titles.json"), JSON.stringify(titles));
  await writeCsv(join(folder, "titles.csv"), ["bill_id", "title"], bills);
  const columns = ["bill_id", "title", "major", "codebook"] as const;
  await writeCsv(join(folder, "coded.csv"), [...columns], bills);
  await writeCsv(
    join(folder, "mixed.csv"),
    [...columns],
    bills.map((bill, at) => (at % 11 < 3 ? bill : { ...bill, major: null })),
  );
  for (const number of [115, 116]) {
    await writeCongress(join(folder, String(number)), scaled(await loadCongress(congressFolder(number), quiet), count));
  }
  await writeZip(join(folder, "116"), join(folder, "116.zip"));
  writeBills(join(folder, "xml"), FILES_TO_BILLS * count);
  await writeZip(join(folder, "xml"), join(folder, "xml.zip"));
  rmSync(join(folder, "xml"), { recursive: true });
}
