import { type Evaluation, loadTopicModel } from "../src/app/index.ts";
import { alignedRows, percent } from "../src/cli/terminal.ts";
import { runPeers } from "./peers.ts";
import { adaptationTest, forwardTest, quarterTest, refitTest, scopeCost } from "./studies.ts";

const mean = (values: (number | null | undefined)[]) =>
  values.reduce((sum: number, value) => sum + Number(value), 0) / values.length;
const show = (rows: (string | number)[][]) => console.log(`${alignedRows(rows)}\n`);

const forward = [];
const TESTED = [107, 108, 109, 111, 112];
for (const congress of TESTED) forward.push(await forwardTest(congress));
const scoresOf = (name: string, { accuracy, unseen, coverage_at_90, accepted, calibration_error }: Evaluation) => [
  name,
  ...[accuracy, unseen.accuracy, coverage_at_90, accepted.coverage, accepted.accuracy, calibration_error].map(percent),
];
const peers = runPeers();
show([
  ["Forward test", "Accuracy", "Unseen", "Coverage at 90", "Accepted", "Accepted accuracy", "Calibration error"],
  ...forward.map(({ titleAlone }, index) => scoresOf(`${TESTED[index]}th`, titleAlone)),
  ...forward.map(({ withContext }, index) => scoresOf(`${TESTED[index]}th, with context`, withContext)),
  [
    "Mean of the 107th-109th",
    "",
    "",
    "",
    "",
    percent(mean(forward.slice(0, 3).map(({ titleAlone }) => titleAlone.accepted.accuracy))),
  ],
  ...(peers
    ? [
        [
          "109th, scikit-learn",
          percent(peers.scikit_learn.vote[1].accuracy),
          "",
          percent(peers.scikit_learn.coverage_at_90),
        ],
        ["109th, fastText", percent(peers.fasttext.accuracy), "", percent(peers.fasttext.coverage_at_90)],
      ]
    : []),
]);

const adaptationRows = [];
for (const [index, congress] of TESTED.entries()) {
  const draws = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    draws.push({
      ...(await adaptationTest(forward[index].model, congress, seed)),
      refit: congress === 109 ? await refitTest(congress, seed) : null,
    });
  }
  const gains = draws.map(({ before, after }) => 100 * (after.accuracy - before.accuracy));
  adaptationRows.push([
    `${congress}th`,
    mean(gains).toFixed(2),
    `${Math.min(...gains).toFixed(2)} to ${Math.max(...gains).toFixed(2)}`,
    congress === 109
      ? mean(draws.map(({ before, refit }) => 100 * (Number(refit?.accuracy) - before.accuracy))).toFixed(2)
      : "",
    percent(mean(draws.map(({ after }) => after.accepted.coverage))),
    percent(mean(draws.map(({ after }) => after.accepted.accuracy))),
  ]);
}
show([
  ["Adapted on 2,000", "Gain, points", "Over five draws", "Gain of a refit", "Accepted", "Accepted accuracy"],
  ...adaptationRows,
]);

// Settings were chosen on quarters 1 to 3, so only quarter 0 is a clean test.
const quarters = [await quarterTest(0), await quarterTest(1), await quarterTest(2), await quarterTest(3)];
show([
  [
    "Held-out titles",
    "113th major",
    "Accepted",
    "Accepted accuracy",
    "Immigration recall",
    "112th subtopic",
    "Top five",
  ],
  ...(["titleAlone", "withContext"] as const).flatMap((input) =>
    [quarters.slice(0, 1), quarters].map((some) => {
      const majors = some.map(({ of113 }) => of113[input]);
      const minors = some.map(({ of112 }) => of112[input].minor);
      const immigration = majors.flatMap(({ topics }) => topics.filter(({ code }) => code === "9"));
      const recall =
        mean(immigration.map((topic) => Number(topic.recall) * topic.support)) /
        mean(immigration.map(({ support }) => support));
      return [
        `${some.length === 1 ? "Quarter 0" : "All four"}, ${input === "titleAlone" ? "title alone" : "with context"}`,
        ...[
          mean(majors.map(({ accuracy }) => accuracy)),
          mean(majors.map(({ accepted }) => accepted.coverage)),
          mean(majors.map(({ accepted }) => accepted.accuracy)),
          recall,
          mean(minors.map((minor) => minor?.accuracy)),
          mean(minors.map((minor) => minor?.top_five)),
        ].map(percent),
      ];
    }),
  ),
]);

const { accepted, cost } = await scopeCost(await loadTopicModel(), 119);
console.log(
  `Shipped model, bills of the 119th: ${percent(accepted)} accepted; the scope checks cost ${percent(cost)}.`,
);
