import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFile, scratchFolder } from "../formats/files/scratch.ts";
import { asCsv, hopper, parseCsv, SAMPLE } from "../support/hopper.ts";
import { inventedBills } from "../support/invented-bills.ts";

const bills = inventedBills(600);
const modelPath = () => join(scratchFolder(), "model.hopper");

test("trains, classifies and evaluates", () => {
  const out = modelPath();
  const trained = hopper(["train", scratchFile("own.csv", asCsv(bills)), "--out", out]);
  expect(trained).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Trained on 600 bills[\s\S]*folds grouped by title/),
  });
  const classified = parseCsv(hopper(["classify", "--title", "To fund vaccines", "--model", out]).stdout);
  expect(classified[0].predicted_major_name).toBe("Health");

  const fresh = scratchFile("test.csv", asCsv(inventedBills(300, { seed: 2 })));
  const { accuracy, macro_f1 } = JSON.parse(hopper(["evaluate", fresh, "--model", out, "--json"]).stdout);
  expect(Math.min(accuracy, macro_f1)).toBeGreaterThan(0.8);
  const report = hopper(["evaluate", fresh, "--model", out]).stdout;
  expect(report).toMatch(new RegExp(`Accuracy +${(100 * accuracy).toFixed(1)}%`));
  expect(report).toMatch(/Votes[\s\S]*Health[\s\S]*Confusion/);
});

test("the same rows and seed give the same bytes, however they are saved", () => {
  const bytesOf = (file, ...flags) => {
    const out = modelPath();
    hopper(["train", file, "--out", out, ...flags]);
    return readFileSync(out);
  };
  const clean = scratchFile("own.csv", asCsv(bills));
  const lines = bills
    .toReversed()
    .map(({ title, major, minor }) => `${title.toUpperCase()};0${major};${minor}.0;PAP-2014`);
  const messy = scratchFile(
    "own.txt",
    Buffer.from(`\ufeffOur codes\r\n\r\nTitle;Major;Minor;Codebook\r\n${lines.join("\r\n")}\r\n;;;\r\n`, "utf16le"),
  );
  expect(bytesOf(messy).equals(bytesOf(clean))).toBe(true);
  expect(bytesOf(clean, "--seed", "2").equals(bytesOf(clean))).toBe(false);
});

test("trains on a team's own codebook", () => {
  const codebook = scratchFile("topics.csv", "Our topics\n\nCode;Parent;Name\nH;;Care\nH.1;h;Disease\nX;;The rest\n");
  const rows = bills.map(({ title, minor }) => ({
    title,
    topic: minor === "331" ? "care" : "x",
    subtopic: minor === "331" ? "Disease" : "NA",
  }));
  const out = modelPath();
  expect(hopper(["train", scratchFile("own.csv", asCsv(rows)), "--codebook", codebook, "--out", out]).status).toBe(0);
  const [result] = JSON.parse(
    hopper(["classify", "--title", "To fund vaccines for influenza epidemics", "--model", out, "--json"]).stdout,
  );
  expect(result).toMatchObject({ predicted_major: "H", predicted_major_name: "Care", predicted_minor: "H.1" });
});

test("continues from the shipped model", () => {
  const summary = JSON.parse(hopper(["train", SAMPLE, "--base", "shipped", "--out", modelPath(), "--json"]).stdout);
  expect(summary).toMatchObject({ codebook: "pap-2014", bills: 420, warning: null });
});

test.each([
  ["title,major\nTo heal,3\nTo teach,11\n", /own\.csv, line 3: the major code "11"/],
  ["title,notes\nTo heal,3\n", /own\.csv, line 1: no column of major/],
  ['title,major\n"To heal,3\nTo teach,6\n', /own\.csv, line 2: a quoted cell/],
])("%j exits 2 and writes no model", (content, message) => {
  const file = scratchFile("own.csv", content);
  const out = join(dirname(file), "model.hopper");
  expect(hopper(["train", file, "--codebook", "pap-2014", "--out", out])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(out)).toBe(false);
});

test("will not write the model over its training file", () => {
  const file = scratchFile("own.csv", asCsv(bills));
  expect(hopper(["train", file, "--out", file]).status).toBe(2);
  expect(readFileSync(file, "utf8")).toBe(asCsv(bills));
});
