import { expect, test } from "vitest";
import { BUILT_IN_CODEBOOKS } from "../../../src/topics/codebooks/built-in.ts";
import type { Codebook } from "../../../src/topics/codebooks/codebook.ts";
import { withDescriptions } from "../../../src/topics/codebooks/descriptions.ts";
import { PAP_2014_DESCRIPTIONS } from "../../../src/topics/codebooks/pap-2014-descriptions.ts";

const topicsOf = ({ majors }: Codebook) => majors.flatMap((major) => [major, ...major.minors]);
const topics = topicsOf(withDescriptions(BUILT_IN_CODEBOOKS["pap-2014"]));
const codes = new Set(topics.map(({ code }) => code));

test("every pap-2014 topic gets a description, and no description lacks a topic", () => {
  expect(topics.filter(({ description }) => !description?.trim()).map(({ code }) => code)).toEqual([]);
  expect(new Set(Object.keys(PAP_2014_DESCRIPTIONS))).toEqual(codes);
});

test("every code that a description mentions exists", () => {
  const mentions = topics.flatMap(({ code: from, description }) =>
    (description?.match(/\d+/g) ?? []).map((to) => ({ from, to })),
  );
  expect(mentions).toContainEqual({ from: "699", to: "2103" });
  expect(mentions.filter(({ to }) => !codes.has(to))).toEqual([]);
});

test("a team's own descriptions are kept and the gaps are filled", () => {
  const own: Codebook = {
    name: "Our codebook",
    scheme: "pap-2014",
    majors: [
      { code: "3", name: "Health", description: "Our major.", minors: [{ code: "302", name: "Insurance" }] },
      {
        code: "6",
        name: "Education",
        minors: [
          { code: "601", name: "Colleges", description: "Our subtopic." },
          { code: "650", name: "Libraries" },
        ],
      },
    ],
  };
  expect(topicsOf(withDescriptions(own)).map(({ code, description }) => [code, description])).toEqual([
    ["3", "Our major."],
    ["302", PAP_2014_DESCRIPTIONS[302]],
    ["6", PAP_2014_DESCRIPTIONS[6]],
    ["601", "Our subtopic."],
    ["650", undefined],
  ]);
});

test.each(["pap-legacy", null] as const)("a codebook whose scheme is %s is left undescribed", (scheme) => {
  const described = topicsOf(withDescriptions({ ...BUILT_IN_CODEBOOKS["pap-legacy"], scheme }));
  expect(described.filter(({ description }) => description !== undefined)).toEqual([]);
});
