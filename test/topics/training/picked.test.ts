import { expect, test } from "vitest";
import { evaluateTopicModel, loadCodebook } from "../../../src/app/index.ts";
import { fitsCodebook } from "../../../src/topics/training/choose-codebook.ts";
import { inventedBills, isAccepted, trained } from "../../support/invented-bills.ts";

const bills = (count, seed, noise = 0.03) => inventedBills(count, { blur: 0.4, seed, noise });
const picked = (some) => some.map((bill) => ({ ...bill, picked: true }));
const { model: base } = await trained(bills(3000, 1));
const hard = bills(6000, 2).filter((bill) => !isAccepted(base.classify([bill])[0]));
const acceptedBy = async (model) => (await evaluateTopicModel(model, bills(3000, 3), { onWarning() {} })).accepted;

test("picked bills are learned from and leave the base's calibration alone", async () => {
  const farming = inventedBills(40, { subjects: { 402: "wheat barley orchards" }, noise: 0 });
  const { model } = await trained(picked([...hard, ...farming]), { base });
  expect(model.classify(["To fund wheat and barley"])[0].predicted_major).toBe("4");
  expect(model.parameters.calibrations).toEqual(base.parameters.calibrations);
  const { model: unmarked } = await trained(hard, { base });
  expect(unmarked.parameters.calibrations.title).not.toEqual(base.parameters.calibrations.title);
});

test("unpicked bills beside them still tighten it", async () => {
  const { model } = await trained([...picked(hard), ...bills(1500, 4, 0.25)], { base });
  expect(model.acceptance().threshold ?? 1).toBeGreaterThan(base.acceptance().threshold + 0.1);
});

test("afresh, the unpicked titles alone set the threshold", async () => {
  const sample = bills(1500, 5);
  const [{ model }, { model: unmarked }] = [
    await trained([...sample, ...picked(hard)]),
    await trained([...sample, ...hard]),
  ];
  expect(model.parameters.calibrations.title.titles).toBe(new Set(sample.map(({ title }) => title)).size);
  const accepted = await acceptedBy(model);
  expect(accepted.accuracy).toBeGreaterThan(0.89);
  expect(accepted.coverage).toBeGreaterThan((await acceptedBy(unmarked)).coverage + 0.03);
});

test.each([
  ["a fair mix", bills(2000, 6)],
  ["easy bills", inventedBills(2000, { blur: 0.1, seed: 7 })],
])("afresh on %s, all picked, only bills as sure as the target are accepted", async (_name, some) => {
  const { model } = await trained([...picked(some), ...bills(50, 8)]);
  expect(model.acceptance().threshold).toBe(0.9);
  const { accuracy, coverage } = await acceptedBy(model);
  expect(accuracy).toBeGreaterThan(0.89);
  expect(coverage).toBeGreaterThan(0.2);
});

test("a model fits a codebook that has its codes in the same scheme", async () => {
  const current = await loadCodebook("pap-2014");
  const lacking = { ...current, majors: current.majors.filter(({ code }) => code !== "3") };
  const fits = [current, lacking, await loadCodebook("pap-legacy")].map((each) => fitsCodebook(base.parameters, each));
  expect(fits).toEqual([true, false, false]);
});
