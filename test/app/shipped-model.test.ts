import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { evaluateTopicModel, loadTopicModel } from "../../src/app/index.ts";
import { projectPath, SAMPLE } from "../support/hopper.ts";

const model = await loadTopicModel();
const DISAPPROVAL = "under chapter 8 of title 5, United States Code, of the rule";

test("is in pap-2014, has every subtopic, and is at most 15 MB", () => {
  expect(model.codebook.name).toBe("pap-2014");
  expect(model.parameters.subtopics.flatMap(({ minors }) => minors)).toHaveLength(219);
  expect(statSync(projectPath("models/topics.hopper")).size).toBeLessThanOrEqual(15e6);
});

test("codes the sample titles, none of which it has seen", async () => {
  const { unseen, accepted, accuracy } = await evaluateTopicModel(model, SAMPLE);
  expect(unseen.coverage).toBe(1);
  expect(accuracy).toBeGreaterThan(0.8);
  expect(accepted.accuracy).toBeGreaterThan(0.9);
  expect(accepted.coverage).toBeGreaterThan(0.5);
});

// Invented titles. The right codes are model-labelled; null means that no code is right.
test.each([
  ["HARBOR Act", "10"],
  ["Making Sundays Quiet Again Act of 2031", null],
  ["For the Kids Act of 2030", null],
  ["Our neighbours adopted a puppy from the shelter last spring", null],
  ["To get to the airport, take the highway north and turn left at the bridge", null],
  ["To whom it may concern: I am writing about my student loan", null],
  ["Censuring John Doe for conduct unbecoming a Member", "20"],
  ["A resolution designating a week in March as National Kite Week", "20"],
  ["To require safety audits of artificial intelligence", "17"],
  ["To require labels on artificial intelligence and machine learning systems", "17"],
  [`Providing for congressional disapproval ${DISAPPROVAL} relating to overdraft fees at banks`, "15"],
  [`To provide for congressional disapproval ${DISAPPROVAL} relating to gym memberships`, "15"],
])("%j gets its right code, or review with a best guess", (title, right) => {
  const [{ decision, reason, predicted_major }] = model.classify([title]);
  expect(predicted_major).not.toBeNull();
  expect(decision === "accept" ? predicted_major : reason).toEqual(decision === "accept" ? right : expect.any(String));
});

test("a disapproval is guessed from its subject", () => {
  const title = `Providing for congressional disapproval ${DISAPPROVAL} relating to emissions of air pollutants`;
  expect(model.classify([title])[0].predicted_major).toBe("7");
});
