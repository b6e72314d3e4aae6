import { expect, test } from "vitest";
import { BUILT_IN_CODEBOOKS } from "../../../src/topics/codebooks/built-in.ts";
import { crosswalk } from "../../../src/topics/codebooks/crosswalk.ts";

const spelled = ({ major, minor }) => (minor ? `${major}/${minor}` : major);
const codesOf = (scheme) =>
  BUILT_IN_CODEBOOKS[scheme].majors.flatMap(({ code: major, minors }) =>
    [null, ...minors.map(({ code }) => code)].map((minor) => ({ major, minor })),
  );

test.each([
  ["pap-legacy", "5", ["5", "9", "13"]],
  ["pap-legacy", "7", ["7", "4"]],
  ["pap-legacy", "14", ["14", "15"]],
  ["pap-legacy", "3", ["3"]],
  ["pap-legacy", "5/530", ["9/900"]],
  ["pap-legacy", "5/508", ["13/1308"]],
  ["pap-legacy", "5/505", ["5/505"]],
  ["pap-legacy", "3/344", ["3/342"]],
  ["pap-legacy", "19/1920", ["19/1921"]],
  ["pap-legacy", "7/709", ["7/709", "4/408"]],
  ["pap-2014", "9", ["5"]],
  ["pap-2014", "9/900", ["5/530"]],
  ["pap-2014", "4/408", ["7/709"]],
  ["pap-2014", "19/1921", ["19"]],
])("%s %s may be %j", (scheme, codes, expected) => {
  const [major, minor = null] = codes.split("/");
  expect(crosswalk({ major, minor }, scheme).map(spelled)).toEqual(expected);
});

test.each([
  ["pap-legacy", "pap-2014"],
  ["pap-2014", "pap-legacy"],
])("every %s code lands in %s", (from, to) => {
  const valid = new Set(codesOf(to).map(spelled));
  expect(
    codesOf(from)
      .flatMap((codes) => crosswalk(codes, from).map(spelled))
      .filter((codes) => !valid.has(codes)),
  ).toEqual([]);
});
