import { trainTopicModel } from "../../src/app/index.ts";
import { seededRandom } from "../../src/learn/random.ts";

/** Subject words by pap-2014 subtopic. */
export const SUBJECTS = {
  302: "insurance premiums deductibles medicare copayments enrollees",
  331: "vaccines influenza screening diabetes epidemics hygiene",
  601: "colleges universities tuition undergraduates campuses scholarships",
  602: "classrooms teachers kindergarten pupils principals textbooks",
  803: "petroleum pipelines drilling refineries gasoline wellheads",
  806: "solar turbines geothermal biofuels renewable photovoltaic",
  1002: "highways bridges tolls pavement overpasses motorists",
  1003: "airports airlines runways pilots aviation terminals",
};
const COMMITTEES = { 3: "HSIF", 6: "HSED", 8: "HSII", 10: "HSPW" };
const VERBS = "improve fund regulate expand study support reform protect".split(" ");
const FILLER = "national local annual rural urban public private regional modern basic special joint".split(" ");
const NOUNS = "programs grants standards reports reviews trials boards offices plans rules".split(" ");

/**
 * Seeded bills whose titles mostly tell their topic. `blur` is the share of subject words drawn from another topic,
 * and `noise` the share of bills given a random code.
 */
export function inventedBills(
  count,
  { seed = 1, blur = 0.25, noise = 0.03, subjects = SUBJECTS, congresses = [] } = {},
) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const minors = Object.keys(subjects);
  const wordOf = (minor) => pick(subjects[random() < blur ? pick(minors) : minor].split(" "));
  return Array.from({ length: count }, (_, index) => {
    const subject = pick(minors);
    const minor = random() < noise ? pick(minors) : subject;
    const words = [wordOf(subject), pick(FILLER), wordOf(subject), pick(NOUNS), "for", pick(FILLER), wordOf(subject)];
    return {
      title: `To ${pick(VERBS)} ${words.join(" ")}.`,
      bill_id: congresses.length > 0 ? `${congresses[index % congresses.length]}-HR-${index + 1}` : null,
      major: minor.slice(0, -2),
      minor,
      codebook: "pap-2014",
    };
  });
}

export const withCommittees = (bills) => bills.map((bill) => ({ ...bill, committees: COMMITTEES[bill.major] }));
export const majorsOnly = (bills) => bills.map((bill) => ({ ...bill, minor: null }));
export const shareOf = (items, test) => items.filter(test).length / items.length;
export const isAccepted = ({ decision }) => decision === "accept";

export async function trained(bills, options = {}) {
  const warnings = [];
  const result = await trainTopicModel(bills, { ...options, onWarning: (message) => warnings.push(message) });
  return { ...result, warnings: warnings.join("\n") };
}
