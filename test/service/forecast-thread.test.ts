import { expect, test } from "vitest";
import { ForecastThread } from "../../src/service/congress/forecast-thread.ts";

const WITHOUT_RECORDS = { name: "directory", asked: {}, key: "none" };

test("a question that fills the heap is tried again in a fresh thread, and then refused with the cause", async () => {
  const thread = new ForecastThread(64);
  expect(await thread.inTurn((send) => send(WITHOUT_RECORDS))).toEqual({ lacksRecords: true });
  const tooLarge = { ...WITHOUT_RECORDS, asked: Array.from({ length: 2_000_000 }, (_, at) => ({ at })) };
  let tries = 0;
  const answer = thread.inTurn((send) => {
    tries++;
    return send(tooLarge);
  });
  await expect(answer).rejects.toMatchObject({ kind: "conflict", message: expect.stringContaining("the 64 MB") });
  expect(tries).toBe(2);
  expect(await thread.inTurn((send) => send(WITHOUT_RECORDS))).toEqual({ lacksRecords: true });
});

test("the request after 200 that are waiting is refused, until they are done", async () => {
  const thread = new ForecastThread();
  const { promise, resolve } = Promise.withResolvers();
  const waiting = Array.from({ length: 200 }, () => thread.inTurn(() => promise));
  expect(() => thread.inTurn(async () => "late")).toThrow("200 forecasts are waiting");
  resolve("done");
  await Promise.all(waiting);
  expect(await thread.inTurn(async () => "next")).toBe("next");
});
