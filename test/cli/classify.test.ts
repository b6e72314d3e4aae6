import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { loadTopicModel } from "../../src/app/index.ts";
import { scratchFile, scratchFolder } from "../formats/files/scratch.ts";
import { hopper, parseCsv, SAMPLE } from "../support/hopper.ts";

const MEDICARE = "To expand Medicare coverage of telehealth services in rural hospitals.";
const COLUMNS =
  "predicted_major,predicted_major_name,predicted_minor,predicted_minor_name,confidence,minor_confidence,agreement," +
  "decision,reason,vote_svm,vote_maxent,vote_naive_bayes,vote_char_ngram";

test("labels a file in order, input columns first, as the library does", async () => {
  const { status, stdout, stderr } = hopper(["classify", SAMPLE, "--json"]);
  const input = parseCsv(readFileSync(SAMPLE, "utf8"));
  const predictions = (await loadTopicModel()).classify(input.map(({ title }) => title));
  expect([status, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout)).toEqual(input.map((row, index) => ({ ...row, ...predictions[index] })));
});

test("--title gives one row of CSV", () => {
  const { stdout } = hopper(["classify", "--title", MEDICARE]);
  expect(stdout.split("\n")[0]).toBe(`title,${COLUMNS}`);
  expect(parseCsv(stdout)).toMatchObject([{ title: MEDICARE, predicted_major: "3", decision: "accept", reason: "" }]);
});

test("--explain gives lists in JSON and text in CSV", () => {
  const [nested] = JSON.parse(hopper(["classify", "--title", MEDICARE, "--explain", "--json"]).stdout);
  const [flat] = parseCsv(hopper(["classify", "--title", MEDICARE, "--explain"]).stdout);
  expect(nested.top_words.map(({ word }) => word)).toContain("medicare");
  expect(flat.top_words).toBe(nested.top_words.map(({ word }) => word).join("; "));
  expect(flat.runners_up).toMatch(/^\d+ \([\d.]+\); /);
});

test("reads lines from standard input, and keeps them aligned", () => {
  const rows = parseCsv(hopper(["classify", "-"], { input: `${MEDICARE}\n\n${MEDICARE.toUpperCase()}\n` }).stdout);
  expect(rows.map(({ predicted_major, reason }) => predicted_major || reason)).toEqual(["3", "no_known_words", "3"]);
});

test("uses a row's id and context", () => {
  const file = scratchFile(
    "bills.csv",
    `Legislation Number,title,committees\nH.Res. 5,${MEDICARE},\nH.R. 5,${MEDICARE},\nH.R. 6,${MEDICARE},HSAG\n`,
  );
  const [resolution, bill, referred] = parseCsv(hopper(["classify", file]).stdout);
  expect([resolution.reason, bill.reason]).toEqual(["unfamiliar_measure", ""]);
  expect(Number(referred.confidence)).toBeLessThan(Number(bill.confidence));
});

test.each(["csv", "tsv.gz", "xlsx", "json", "jsonl"])("its own %s output classifies to the same rows", (extension) => {
  const file = scratchFile(
    "bills.csv",
    `title,confidence\n"=cmd|calc ${MEDICARE}",high\n"Two\nlines, ""quoted"", on taxes",low\n`,
  );
  const out = join(dirname(file), `out.${extension}`);
  const direct = hopper(["classify", file]).stdout;
  expect(direct).toMatch(/^title,input_confidence,predicted_major,.*\n'=cmd/);
  expect(hopper(["classify", file, "--out", out]).stdout).toBe("");
  expect(hopper(["classify", out]).stdout).toBe(direct);
});

test("a broken quote far into a file exits 2, names the line and leaves no output", () => {
  const file = scratchFile("bills.csv", `id,title\n${`1,${MEDICARE}\n`.repeat(5000)}2,"To never close\n3,To go on\n`);
  const { status, stderr } = hopper(["classify", file, "--out", join(dirname(file), "out.csv")]);
  expect(status).toBe(2);
  expect(stderr).toContain(`${file}, line 5002`);
  expect(readdirSync(dirname(file))).toEqual(["bills.csv"]);
});

test.each([
  [["classify"], /either a file/],
  [["classify", "no-such.csv"], /no-such\.csv: there is no such file/],
  [["classify", SAMPLE, "--title-column", "text"], /no column "text"/],
  [["classify", SAMPLE, "--model", SAMPLE], /not a Hopper model/],
  [["classify", SAMPLE, "--target-accuracy", "0.2"], /from 0\.5 to 0\.995/],
  [["classify", SAMPLE, "--accept-when-agree", "many"], /Give a number/],
  [["classify", SAMPLE, "--colour"], /unknown option/],
  [["launch"], /unknown command/],
])("%j exits 2", (parameters, message) => {
  expect(hopper(parameters, { cwd: scratchFolder() })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("a higher target accepts fewer, and the plain rule goes by votes", () => {
  const rowsWith = (...flags) => parseCsv(hopper(["classify", SAMPLE, ...flags]).stdout);
  const accepted = (rows) => rows.filter(({ decision }) => decision === "accept");
  expect(accepted(rowsWith("--target-accuracy", "95%")).length).toBeLessThan(accepted(rowsWith()).length);
  const plain = rowsWith("--accept-when-agree", "4");
  expect(accepted(plain)).toEqual(plain.filter(({ agreement }) => agreement === "4"));
});
