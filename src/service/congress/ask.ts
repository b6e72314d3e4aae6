import { invalid, Refusal } from "../../errors/refusal.ts";
import { dayOf } from "../../network/days.ts";
import { getOne } from "../../store/documents.ts";
import type { StoredCongress } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import type { Questions, Reply } from "./answers/answerer.ts";
import { congressView } from "./congress-view.ts";
import { forecastThreadOf } from "./forecast-thread.ts";
import { bytesOf, findCongress } from "./stored-congresses.ts";

type Asked<Name extends keyof Questions> = Omit<Parameters<Questions[Name]>[1], "day"> & { readonly as_of?: string };
type Answer<Name extends keyof Questions> = Awaited<ReturnType<Questions[Name]>> &
  Pick<StoredCongress, "congress" | "synthetic">;

/** The forecasts, and what says that a Congress cannot have each. */
const OBSTACLES: Partial<Record<keyof Questions, "no_forecast" | "no_suggestions">> = {
  pending: "no_forecast",
  forecast: "no_forecast",
  signers: "no_suggestions",
  partners: "no_suggestions",
};

/** Answers from the records as they are stored now. The Congress before is the history, if the project has it. */
export async function ask<Name extends keyof Questions>(
  store: Store,
  id: string,
  name: Name,
  { as_of, ...asked }: Asked<Name>,
): Promise<Answer<Name>> {
  for (;;) {
    const subject = await findCongress(store, id);
    const { congress, synthetic } = subject;
    const previous = await getOne(store.congresses, String(congress - 1));
    const used = previous?.synthetic === synthetic && previous.bills > 0 ? [subject, previous] : [subject];
    const key = used.map(({ revision }) => revision).join();
    const question = { name, key, asked: { ...asked, day: dayFor(subject, name, as_of) } };
    const reply = await forecastThreadOf(store).inTurn(async (send): Promise<Reply> => {
      const first = await send(question);
      if (!("lacksRecords" in first)) return first;
      const records = await Promise.all(used.map((stored) => bytesOf(store, stored)));
      return records.every((bytes) => bytes !== null) ? send({ ...question, records }) : first;
    });
    if ("refused" in reply) throw new Refusal(reply.refused.kind, reply.refused.message, reply.refused);
    if ("answer" in reply) return { congress, synthetic, ...(reply.answer as object) } as Answer<Name>;
  }
}

/** A forecast is for the latest day on record by default, and the network for the whole Congress. */
function dayFor(stored: StoredCongress, name: keyof Questions, as_of: string | undefined): number | undefined {
  const view = congressView(stored);
  const obstacle = OBSTACLES[name];
  if (obstacle && view[obstacle]) throw new Refusal("conflict", view[obstacle]);
  if (as_of !== undefined && (as_of < view.first_date || as_of > view.last_date)) {
    throw invalid("as_of", `Congress ${view.congress} runs from ${view.first_date} to ${view.last_date}.`);
  }
  const date = as_of ?? (obstacle && view.latest_date);
  return date ? dayOf(date) : undefined;
}
