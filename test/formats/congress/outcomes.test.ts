import { expect, test } from "vitest";
import { outcomesOf } from "../../../src/formats/congress/sources/outcomes.ts";

const after = (text: string, id = "116-HR-12") => outcomesOf(id, [{ day: 7, text }]);

test.each([
  "On passage Passed by recorded vote: 230 - 190 (Roll no. 1).",
  "On passage Passed by the Yeas and Nays: (3/5 required): 400 - 0.",
  "On motion to suspend the rules and pass the bill, as amended Agreed to by voice vote.",
  "On motion to suspend the rules and agree to the resolution Agreed to by voice vote.",
  "On agreeing to the resolution, as amended Agreed to without objection.",
  "On agreeing to Article I of the resolution Agreed to by the Yeas and Nays: 230 - 190.",
  "Passed House (Amended) by Voice Vote.",
  "Pursuant to the provisions of H. Res. 9, H.R. 12 is considered passed House.",
  "Pursuant to section 2 of H. Res. 9, and the motion offered, the following bills passed under suspension of the rules: H.R. 3; H.R. 12, as amended.",
])("the House passes a measure with: %s", (text) => {
  expect(after(text)).toMatchObject({
    passed_house: true,
    passed_house_date: 7,
    passed_senate: false,
    became_law: false,
  });
});

test.each([
  "Rule H. Res. 9 passed House.",
  "On passage Failed by recorded vote: 190 - 230.",
  "On motion to suspend the rules and pass the bill Failed by the Yeas and Nays: (2/3 required): 250 - 170.",
  "Failed of passage/not agreed to in House: On passage Failed by voice vote.",
  "Member 001 moved to suspend the rules and pass the bill.",
  "On motion to recommit with instructions Agreed to by recorded vote: 220 - 200.",
  "On motion to table the measure Agreed to by voice vote.",
  "On ordering the previous question Agreed to by voice vote.",
  "On agreeing to the amendment Agreed to by voice vote.",
  "Pursuant to the provisions of H. Res. 9, H.R. 120 is considered passed House.",
  "Motion to proceed to consideration of measure agreed to in Senate by Voice Vote.",
  "Received in the Senate and Read twice and referred to the Committee on Finance.",
  "Vetoed by President.",
])("nothing has passed with: %s", (text) => {
  expect(after(text)).toMatchObject({ passed_house: false, passed_senate: false, became_law: false });
});

test("a rule that passes another measure does not pass itself by it", () => {
  const text = "Pursuant to the provisions of H. Res. 9, H. Con. Res. 4 is considered passed House.";
  expect([after(text, "116-HRES-9").passed_house, after(text, "116-HCONRES-4").passed_house]).toEqual([false, true]);
});

test.each([
  "Passed Senate with an amendment by Unanimous Consent.",
  "Submitted in the Senate, considered, and agreed to without amendment and with a preamble by Voice Vote.",
  "Received in the Senate, read twice, considered, read the third time, and passed without amendment.",
])("the Senate passes a measure with: %s", (text) => {
  expect(after(text)).toMatchObject({ passed_house: false, passed_senate: true });
});

test("passage dates from the first vote that carried, and a law has passed both chambers", () => {
  const actions = [
    { day: 40, text: "Became Private Law No: 116-1." },
    { day: 30, text: "", code: "8000" },
    { day: 20, text: "On passage Passed without objection." },
    { day: 10, text: "On motion to suspend the rules and pass the bill Failed by voice vote." },
  ];
  expect(outcomesOf("116-HR-1", actions)).toEqual({
    passed_house: true,
    passed_house_date: 20,
    passed_senate: true,
    became_law: true,
    became_law_date: 40,
  });
});

const ofActions = (...actions) =>
  outcomesOf(
    "116-S-12",
    actions.map(([day, text]) => ({ day, text })),
  );

test("a vitiated passage does not count, unless the chamber passes the measure again", () => {
  const [passed, undone] = ["Passed Senate by Voice Vote.", "Senate vitiated previous passage."];
  const vote = [
    [1, passed],
    [1, `Passed/agreed to in Senate: ${passed}`],
  ];
  expect(ofActions(...vote, [2, undone]).passed_senate).toBe(false);
  expect(ofActions(...vote, [1, undone]).passed_senate).toBe(false);
  expect(ofActions(...vote, [1, undone], [1, passed]).passed_senate).toBe(true);
  expect(ofActions(...vote, [2, undone], [3, passed]).passed_senate).toBe(true);
});

test.each([
  "Pursuant to the provisions of H. Res. 9, proceedings on S. 12 are considered vacated.",
  "Senate vitiated previous passage.",
  "House vacated adoption of the amendment.",
])("House passage stands after: %s", (text) => {
  expect(ofActions([1, "On passage Passed by voice vote."], [2, text]).passed_house_date).toBe(1);
});
