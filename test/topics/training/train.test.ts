import { describe, expect, test } from "vitest";
import { codebookFromRows } from "../../../src/app/index.ts";
import { seededRandom } from "../../../src/learn/random.ts";
import { inventedBills, isAccepted, majorsOnly, SUBJECTS, shareOf, trained } from "../../support/invented-bills.ts";

const titlesOf = (bills) => bills.map(({ title }) => title);
const majorOf = (model, title) => model.classify([title])[0].predicted_major;

describe("calibration", () => {
  test("goes forward over the last three Congresses if the ids name them", async () => {
    const { model } = await trained(inventedBills(2500, { congresses: [110, 111, 112, 113, 114] }));
    expect(model.training.calibration_congresses).toEqual([112, 113, 114]);
  });

  test.each([
    ["no ids", inventedBills(1500)],
    ["one Congress", inventedBills(1500, { congresses: [113] })],
    ["too few held-out bills", inventedBills(600, { congresses: [112, 113] })],
  ])("uses folds of titles with %s", async (_name, bills) => {
    const { model } = await trained(bills);
    expect(model.training.calibration_congresses).toEqual([]);
    expect(model.acceptance().threshold).toBeGreaterThan(0);
  });

  test("is not fooled by repeated titles", async () => {
    const random = seededRandom(1);
    const word = () => `word${Math.floor(400 * random())}`;
    const meaningless = Array.from({ length: 400 }, (_, row) => ({
      title: `To ${word()} ${word()} ${word()}`,
      major: row % 4,
    }));
    const { model, warnings } = await trained(
      meaningless.flatMap((bill) => [bill, { ...bill, title: `A bill ${bill.title}` }, bill]),
    );
    expect(model.classify(titlesOf(meaningless)).some(isAccepted)).toBe(false);
    expect(warnings).toMatch(/accepts nothing/);
  });

  test("sees that coding habits moved between Congresses", async () => {
    const rotated = (bills, by) =>
      bills.map((bill) => ({ ...bill, major: [3, 6, 8, 10][([3, 6, 8, 10].indexOf(Number(bill.major)) + by) % 4] }));
    const bills = [111, 112, 113].flatMap((congress, by) =>
      rotated(majorsOnly(inventedBills(700, { seed: congress, congresses: [congress] })), by),
    );
    expect((await trained(bills)).model.acceptance().threshold).toBeNull();
  });

  test("with too little data accepts nothing, says why, and still guesses", async () => {
    const { model, warnings } = await trained(inventedBills(150, { blur: 0, noise: 0 }));
    expect(warnings).toMatch(/too little data to calibrate.*150 distinct.*needs 200/);
    expect(model.classify(["To fund vaccines and influenza screening for rural public hygiene"])[0]).toMatchObject({
      predicted_major: "3",
      decision: "review",
      reason: "too_little_data_to_calibrate",
    });
  });

  test("calibrates subtopics that only an early Congress has", async () => {
    const later = majorsOnly(inventedBills(2400, { seed: 2, congresses: [111, 112, 113] }));
    const { model } = await trained([...inventedBills(900, { congresses: [110] }), ...later]);
    expect(model.acceptance({ require: "both" })).toMatchObject({ minor_threshold: expect.any(Number), warning: null });
  });
});

describe("rows", () => {
  const bills = inventedBills(300);
  const placed = (bill, line) => ({ ...bill, place: { source: "own.csv", line } });

  test("two rows are enough to train on", async () => {
    const { model } = await trained([
      { title: "Dogs bark", major: "a" },
      { title: "Cats purr", major: "b" },
    ]);
    expect(["dogs", "cats"].map((title) => majorOf(model, title))).toEqual(["a", "b"]);
    expect(model.classify(["dogs"])[0].confidence).toBeCloseTo(0.5, 1);
  });

  test("one title under two labels trains and is reported", async () => {
    const twins = [
      placed({ ...bills[0], major: 3, minor: null }, 7),
      placed({ ...bills[0], title: bills[0].title.toUpperCase(), major: 6, minor: null }, 9),
    ];
    const { report, warnings } = await trained([...bills.slice(1), ...twins]);
    expect(report).toMatchObject({ bills: 301, titles: 300, conflicting_titles: 1 });
    expect(warnings).toMatch(/own\.csv, line 9: .* has the codes 3 and 6/);
  });

  test("an unknown or misplaced subtopic is dropped aloud, and its row stays", async () => {
    const strays = [placed({ ...bills[0], major: 3, minor: 338 }, 4), placed({ ...bills[1], major: 3, minor: 601 }, 5)];
    const { model, warnings } = await trained([...bills, ...strays]);
    expect(model.training).toMatchObject({ bills: 302, bills_with_subtopic: 300 });
    expect(warnings).toMatch(/line 4: "338" under 3\n.*line 5: "601" under 3/);
  });

  test("rows with no code or no title are skipped aloud, and a subtopic alone supplies its major", async () => {
    const odd = [{ major: null, minor: null }, { title: " " }, { title: "Reserved for the Speaker" }, { major: null }];
    const { report, warnings } = await trained([...bills, ...odd.map((change) => ({ ...bills[0], ...change }))]);
    expect(report.bills).toBe(301);
    expect(warnings).toMatch(/Skipped 1 row with no code[\s\S]*Skipped 2 rows with an empty or placeholder title/);
  });

  test.each([
    [
      [...bills, placed({ ...bills[0], major: 11 }, 12)],
      /own\.csv, line 12: the major code "11" is not in the codebook pap-2014/,
    ],
    [[placed({ ...bills[0], codebook: "ours" }, 2)], /line 2: the codebook "ours" is not built in/],
    [bills.filter(({ major }) => major === "3"), /at least two topics/],
    [[], /no row with both a title and a code/],
    [Array.from({ length: 501 }, (_, major) => ({ title: "To fund it", major })), /501 different labels/],
  ])("refusal %#", async (rows, message) => {
    await expect(trained(rows)).rejects.toThrow(message);
  });

  test.each(["pap-2014", null])("every spelling of a code is one code, with codebook %s", async (codebook) => {
    const spellings = { 3: ["3", "03", "3.0", "Health", " HEALTH ", 3] };
    const rows = majorsOnly(bills).map((bill, row) => ({
      ...bill,
      codebook,
      major: spellings[bill.major]?.[row % 6] ?? bill.major,
    }));
    const clean = majorsOnly(bills).map((bill) => ({ ...bill, codebook }));
    expect((await trained(rows)).model.parameters.ensemble).toEqual((await trained(clean)).model.parameters.ensemble);
  });
});

describe("subtopics", () => {
  test("a topic with no subtopic coded is learned all the same", async () => {
    const farming = majorsOnly(inventedBills(100, { subjects: { 402: "wheat barley orchards" }, noise: 0 }));
    const { model } = await trained([...inventedBills(300), ...farming]);
    expect(majorOf(model, "To fund wheat and barley")).toBe("4");
  });

  test("the one subtopic that a few rows have is no certainty, but a codebook's only one is", async () => {
    const bills = inventedBills(600, { subjects: { ...SUBJECTS, 900: "visas asylum aliens" } });
    const sparse = bills.map(({ title, major, minor }, row) => ({
      title,
      major,
      minor: row < 20 && minor === "331" ? minor : null,
    }));
    const [guess] = (await trained(sparse)).model.classify(["To fund medicare premiums and deductibles"]);
    expect(guess.predicted_minor).toBe("331");
    expect(guess.minor_confidence).toBeLessThan(0.6);
    const [sole] = (await trained(bills)).model.classify(["To fund visas and asylum"]);
    expect(sole).toMatchObject({ predicted_minor: "900", minor_confidence: sole.confidence });
  });

  test("a codebook's examples start a subtopic that no bill has", async () => {
    const topics = Object.keys(SUBJECTS).map((code) => ({ code: `s${code}`, parent: `M${code.slice(0, -2)}` }));
    const codebook = codebookFromRows("ours", [
      ...["M3", "M6", "M8", "M10"].map((code) => ({ code })),
      ...topics,
      { code: "teeth", parent: "M3", name: "Dental care", examples: "dentists, orthodontics; dentures and dentists" },
    ]);
    const bills = inventedBills(400).map(({ title, major, minor }) => ({
      title,
      major: `m${major}`,
      minor: `s${minor}`,
    }));
    const { model } = await trained(bills, { codebook });
    expect(model.classify(["To fund dentists and dentures"])[0]).toMatchObject({
      predicted_major: "M3",
      predicted_minor: "teeth",
      predicted_minor_name: "Dental care",
    });
    expect(model.hasSeen(["dentists", bills[0].title.toUpperCase()])).toEqual([false, true]);
  });
});

describe("the crosswalk", () => {
  const subjects = {
    505: "wages overtime payroll workers",
    900: "visas asylum aliens naturalization",
    1308: "daycare nannies toddlers babysitting",
  };
  const current = inventedBills(240, { subjects, blur: 0, noise: 0, congresses: [113] });
  const truth = inventedBills(900, { subjects, blur: 0, noise: 0, seed: 2, congresses: [108] });
  const legacy = truth.map((bill) => ({ ...bill, major: 5, minor: null, codebook: "pap-legacy" }));
  const immigration = "To reform visas and asylum for rural aliens";

  test("settles split codes with a model of the current rows, and reports how many", async () => {
    const { model, report, warnings } = await trained([...legacy, ...current]);
    expect(model.codebook.name).toBe("pap-2014");
    expect(report).toMatchObject({
      crosswalked: 900,
      settled_by_model: 900,
      moved_by_model: truth.filter(({ major }) => major !== "5").length,
    });
    expect(majorOf(model, immigration)).toBe("9");
    expect(warnings).not.toMatch(/shipped model/);
  });

  test("needs no model where the subtopic settles it", async () => {
    const minors = { 505: 505, 900: 530, 1308: 508 };
    const rows = legacy.map((bill, row) => ({ ...bill, minor: minors[truth[row].minor], codebook: null }));
    const { model, report } = await trained(rows, { codebook: "pap-2014", codedIn: "pap-legacy" });
    expect(report).toMatchObject({ crosswalked: 900, settled_by_model: 0 });
    expect(model.classify([immigration])[0]).toMatchObject({ predicted_major: "9", predicted_minor: "900" });
  });

  test.each([
    ["Labor but no Immigration", () => null],
    ["a subtopic that 2014 dropped", (row) => ({ 900: 530 })[truth[row].minor]],
  ])("rows that name no codebook are known as legacy by %s, file by file", async (_sign, minorOf) => {
    const inFile = (source) => (bill, row) => ({ ...bill, codebook: null, place: { source, line: row + 2 } });
    const old = legacy.map((bill, row) => ({ ...bill, minor: minorOf(row) })).map(inFile("old.csv"));
    const rows = [...old, ...current.map(inFile("new.csv"))];
    const { model, report, warnings } = await trained(rows, { codebook: "pap-2014" });
    expect(report.crosswalked).toBe(900);
    expect(warnings).toMatch(/old\.csv: .* read as pap-legacy/);
    expect(majorOf(model, immigration)).toBe("9");
    expect((await trained(rows, { codebook: "pap-2014", codedIn: "pap-2014" })).report.crosswalked).toBe(0);
  });

  test("asks the shipped model, and says so, when no row is current", async () => {
    const { model, warnings } = await trained(legacy, { codebook: "pap-2014" });
    expect(warnings).toMatch(/the shipped model settled them/);
    expect(majorOf(model, immigration)).toBe("9");
  });

  test("the target's row wins where a bill is in both, however its id is spelled", async () => {
    const rivals = current.map((bill) => ({
      ...bill,
      bill_id: bill.bill_id.replace("HR", "H"),
      major: 16,
      minor: null,
      codebook: "pap-legacy",
    }));
    const { model, report } = await trained([...rivals, ...current]);
    expect(report).toMatchObject({ bills: 240, superseded: 240 });
    expect(model.parameters.ensemble.labels).toEqual(["5", "9", "13"]);
  });

  test("current rows train a legacy model", async () => {
    const { model } = await trained([...current, ...inventedBills(200)], { codebook: "pap-legacy" });
    expect(model.classify([immigration])[0]).toMatchObject({ predicted_major: "5", predicted_minor: "530" });
    expect(shareOf(model.classify(titlesOf(current)), ({ predicted_major }) => predicted_major === "5")).toBe(1);
  });
});
