import { Refusal } from "../../errors/refusal.ts";
import { SYNTHETIC_CONGRESS } from "../../network/synthetic/synthetic-congress.ts";
import { getOne } from "../../store/documents.ts";
import type { StoredCongress } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { forecastThreadOf } from "./forecast-thread.ts";
import type { Packed } from "./packing.ts";
import { findCongress, replaceCongress } from "./stored-congresses.ts";

/** Only its records are stored. Its bills never enter the project. */
export async function loadSampleCongress(store: Store): Promise<StoredCongress> {
  const id = String(SYNTHETIC_CONGRESS);
  if (!(await getOne(store.congresses, id))) {
    const { answer } = (await forecastThreadOf(store).inTurn((send) => send("sample"))) as { answer: Packed };
    await replaceCongress(store, undefined, answer);
  }
  const stored = await findCongress(store, id);
  if (stored.synthetic) return stored;
  throw new Refusal("conflict", `The sample is Congress ${id}, and the project has other records under that number.`);
}
