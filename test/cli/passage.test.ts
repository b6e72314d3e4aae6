import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { predictPassage } from "../../src/app/index.ts";
import { writeCongress } from "../../src/formats/congress/write-congress.ts";
import { isoDateOf, termOf } from "../../src/network/days.ts";
import { hopper, parseCsv, projectPath } from "../support/hopper.ts";
import { inventedCongress } from "../support/passage.ts";

const folder = mkdtempSync(join(tmpdir(), "hopper-"));
const [past, present, model, report] = ["198", "199", "passage.hopper", "report.html"].map((name) =>
  join(folder, name),
);
const topicModel = projectPath("test/fixtures/format-1.hopper");
const passage = (...parameters) => hopper(["passage", ...parameters, "--topic-model", topicModel]);

beforeAll(async () => {
  await writeCongress(past, inventedCongress(198, { bills: 500 }));
  await writeCongress(present, inventedCongress(199, { bills: 300 }));
  expect(passage("train", past, "--out", model).stdout).toMatch(/^Trained on Congress 198: 500 H.R. bills/);
});
afterAll(() => rmSync(folder, { recursive: true }));

it("writes the library's forecasts for the newest Congress, in whatever order the folders come", async () => {
  const asOf = isoDateOf(termOf(199).first + 300);
  const { stdout } = passage("predict", present, past, "--model", model, "--as-of", asOf);
  const forecasts = await predictPassage([past, present], { model, topicModel, asOf, onWarning() {} });
  expect(stdout).toMatch(/^bill_id,probability,law_probability,status,/);
  expect(parseCsv(stdout).map((row) => [row.bill_id, Number(row.probability), row.status])).toEqual(
    forecasts.map(({ bill_id, probability, status }) => [bill_id, expect.closeTo(probability, 5), status]),
  );
  expect(stdout).toContain("Helps: the sponsor chairs a committee that has the bill");
});

it("forecasts one folder with the shipped models, and says what it lacks", () => {
  const { stdout, stderr } = hopper(["passage", "predict", present, "--day", "0"]);
  const chances = parseCsv(stdout).map((row) => Number(row.probability));
  expect(chances.filter((chance) => chance > 0 && chance < 1)).toHaveLength(300);
  expect(stderr).toContain("without: the previous Congress");
});

it("prints scores as JSON and draws them in a report", () => {
  const scores = JSON.parse(passage("evaluate", past, present, "--quick", "--json", "--report", report).stdout);
  const keys = { auc: expect.any(Number), average_precision: expect.any(Number), brier: expect.any(Number) };
  expect(scores).toMatchObject({
    ...keys,
    majority_and_count: keys,
    without_referrals_and_rosters: keys,
    congress: 199,
  });
  const page = readFileSync(report, "utf8");
  for (const part of [scores.auc.toFixed(3), "<svg", scores.limit, "records are invented"])
    expect(page).toContain(part);
});

it("warns on both outputs when a model is scored on its own Congress", () => {
  const { stdout, stderr } = passage("evaluate", past, "--model", model);
  expect(stdout).toMatch(/^NOT A FAIR TEST.*Topics.*have no dates/s);
  expect(stderr).toContain("NOT A FAIR TEST");
});

it.each([
  [["predict", present], /either --day/],
  [["predict", present, "--day", "1", "--as-of", "2185-03-01"], /either --day/],
  [["predict", present, "--as-of", "soon"], /not a date/],
  [["predict", present, "--day", "0", "--model", topicModel], /not a passage model/],
  [["predict", present, "--day", "0", "--model", model, "--out", model], /also an input/],
  [["predict", present, "--day", "0", "--model", projectPath("package.json")], /`hopper passage train` makes one/],
  [["train", past, "--out", join(past, "bills.csv.gz")], /own tables/],
  [["train", past, "--out", "-"], /--out needs a file of its own/],
  [["train", past, "--out", join(folder, "none", "m")], /choose another --out/],
  [["evaluate", past, present, "--report", "-"], /--report needs a file of its own/],
])("refuses bad usage (%#)", (parameters, message) => {
  expect(passage(...parameters)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
