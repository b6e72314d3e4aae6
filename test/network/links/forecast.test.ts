import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  evaluateLinks,
  LINK_METHODS,
  loadLinkModel,
  loadTopicModel,
  predictLinks,
  prepareLinks,
  trainLinkModel,
  triadClosure,
} from "../../../src/app/index.ts";
import { dayOf, firstYearOf, isoDateOf, termOf } from "../../../src/network/days.ts";
import { syntheticCongress } from "../../../src/network/synthetic/synthetic-congress.ts";
import { refusal } from "../../formats/files/scratch.ts";
import { copiedOn } from "../../support/cut-records.ts";
import { projectPath } from "../../support/hopper.ts";

const [oldest, previous, subject] = [197, 198, 199].map((number) =>
  syntheticCongress({ number, members: 70, bills: 500 }),
);
const asOf = `${firstYearOf(199)}-12-31`;
const day = dayOf(asOf);
const known = subject.signatures.filter(({ date }) => date <= day);
const signersOf = (id) => known.filter(({ bill_id }) => bill_id === id).map(({ legislator_id }) => legislator_id);
const bill = subject.bills.findLast(({ bill_id, introduced }) => introduced <= day && signersOf(bill_id).length > 2);
const undated = (congress) => ({ ...congress, signatures: congress.signatures.map((one) => ({ ...one, date: null })) });
const idsOf = (people) => people.map(({ legislator_id }) => legislator_id);

const quiet = { topicModel: await loadTopicModel(), onWarning: () => {} };
const options = { ...quiet, model: await trainLinkModel([oldest, previous], quiet) };
const prepare = (congresses, more = {}) => prepareLinks(congresses, { ...options, asOf, ...more });
const outlook = await prepare([previous, subject]);

test("deleting everything after the day changes no score", async () => {
  const property = fc.asyncProperty(
    fc.nat(),
    fc.integer({ min: 15, max: 700 }),
    fc.boolean(),
    async (seed, days, hasRoster) => {
      const [before, whole] = [198, 199].map((number) => syntheticCongress({ number, seed, members: 40, bills: 150 }));
      const given = hasRoster ? whole : { ...whole, legislators: [] };
      const cut = termOf(199).first + days;
      const signed = copiedOn(given, cut);
      const hasPassages = signed.bills.some(
        ({ bill_id, passed_house }) => passed_house && signed.signatures.some((one) => one.bill_id === bill_id),
      );
      const [full, copied] = await Promise.all(
        [given, signed].map(async (congress) => {
          const asked = await prepare([before, congress], { asOf: isoDateOf(cut) });
          const methods = LINK_METHODS.filter((method) => hasRoster || !method.endsWith("party"));
          const { topic, suggestions } = asked.signers("199-HR-1", { top: 40 });
          const questions = [
            ...methods.map((method) => ({ method })),
            ...(hasPassages ? [{ successfulOnly: true }] : []),
            { topic },
            { topic, method: "supervised-walk" },
          ];
          return [
            questions.map((question) => asked.pairs(question)),
            suggestions.filter(({ probability }) => probability !== null),
          ];
        }),
      );
      expect(full[0].flat().every(({ score }) => Number.isFinite(score))).toBe(true);
      expect(copied).toEqual(full);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 12 });
});

describe("pairs", () => {
  test("are all those with no edge, and a withdrawn signature is still an edge", async () => {
    const sponsors = new Map(subject.bills.map(({ bill_id, sponsor_id }) => [bill_id, sponsor_id]));
    const edges = new Set(known.map(({ bill_id, legislator_id }) => `${legislator_id} ${sponsors.get(bill_id)}`));
    const ids = idsOf(subject.legislators);
    const open = ids.flatMap((one) => ids.filter((other) => other !== one).map((other) => `${one} ${other}`));
    const pairs = outlook.pairs();
    expect(pairs.map((pair) => `${pair.cosponsor_id} ${pair.sponsor_id}`).sort()).toEqual(
      open.filter((pair) => !edges.has(pair)).sort(),
    );
    const withdrawn = { ...subject, signatures: subject.signatures.map((one) => ({ ...one, withdrawn: one.date })) };
    expect((await prepare([previous, withdrawn])).pairs()).toEqual(pairs);
  });

  test("by a method that learns nothing are the same without the models, and get no warning about them", async () => {
    const warnings = [];
    const missing = { model: "none.hopper", topicModel: "none.hopper", onWarning: (text) => warnings.push(text) };
    for (const method of LINK_METHODS.slice(2))
      expect(await predictLinks(subject, { ...missing, asOf, method })).toEqual(outlook.pairs({ method }));
    expect(warnings.filter((text) => !text.includes("is synthetic"))).toEqual([]);
  });

  test("of successful bills are refused, not all zero, when no passage is known", async () => {
    const bills = subject.bills.map((one) => ({ ...one, passed_house: false, passed_house_date: null }));
    const asked = await prepare({ ...subject, bills });
    expect(() => asked.pairs({ successfulOnly: true })).toThrow(/no network of successful bills/);
  });

  test("are less likely as time runs out", async () => {
    const meanOn = async (days) => {
      const pairs = (await prepare([previous, subject], { asOf: isoDateOf(termOf(199).last - days) })).pairs();
      return pairs.reduce((sum, { score }) => sum + score, 0) / pairs.length;
    };
    const [early, late, over] = [await meanOn(600), await meanOn(100), await meanOn(0)];
    expect(early).toBeGreaterThan(2 * late);
    expect(late).toBeGreaterThan(50 * over);
  });

  test.each(["combined", "supervised-walk"])("on a topic lean to its sponsors, by %s", (method) => {
    const early = subject.bills.filter(({ introduced }) => introduced <= day);
    const topics = options.topicModel.classify(early.map(({ title }) => title));
    const sponsors = new Set(
      early.filter((_, at) => topics[at].predicted_major === "3").map(({ sponsor_id }) => sponsor_id),
    );
    const share = (topic) =>
      outlook.pairs({ method, topic, top: 1 }).filter(({ sponsor_id }) => sponsors.has(sponsor_id)).length / 70;
    expect(share("health")).toBeGreaterThan(Math.max(0.8, share(undefined)));
  });
});

describe("suggestions", () => {
  test("leave out the sponsor, the signers and anyone not serving", async () => {
    const all = idsOf(outlook.signers(bill.bill_id, { top: 999 }).suggestions);
    const taken = [bill.sponsor_id, ...signersOf(bill.bill_id)];
    expect([...all, ...taken].sort()).toEqual(idsOf(subject.legislators).sort());

    const [gone, asker] = all;
    const newcomer = (legislator_id, served_from) => ({ ...subject.legislators[0], legislator_id, served_from });
    const legislators = subject.legislators.map((one) =>
      one.legislator_id === gone ? { ...one, served_to: day - 1 } : one,
    );
    const changed = await prepare([
      previous,
      { ...subject, legislators: [...legislators, newcomer("LATER", day + 1), newcomer("NEW", day)] },
    ]);
    const { suggestions } = changed.signers(bill.bill_id, { top: 999 });
    expect(idsOf(suggestions).sort()).toEqual([...all.slice(1), "NEW"].sort());
    expect(suggestions.at(-1)).toMatchObject({ legislator_id: "NEW", probability: null });
    expect(changed.partners(gone)).toEqual([]);
    expect(changed.partners(asker).length).toBeGreaterThan(0);
    expect(changed.pairs({ top: 99 }).flatMap(Object.values)).not.toContain(gone);
    expect(() => changed.signers({ title: "To pay for roads", sponsor_id: gone })).toThrow(/not serving/);
  });

  test("for a draft favour the sponsor's party, unless the other is asked for", () => {
    const draft = { title: "To improve hospital care under Medicare", sponsor_id: bill.sponsor_id };
    const { sponsor, suggestions, topic_name } = outlook.signers(draft, { top: 10 });
    expect(topic_name).toBe("Health");
    expect(suggestions.filter(({ party }) => party === sponsor.party).length).toBeGreaterThan(7);
    const across = outlook.signers(draft, { top: 10, otherParty: true }).suggestions;
    expect(across.filter(({ party }) => party !== sponsor.party)).toHaveLength(10);
  });

  test("give reasons that are true", () => {
    const theirs = new Set(
      subject.bills.filter(({ sponsor_id }) => sponsor_id === bill.sponsor_id).map(({ bill_id }) => bill_id),
    );
    const { sponsor, suggestions } = outlook.signers(bill.bill_id, { top: 70 });
    let checked = 0;
    for (const { legislator_id, state, reasons } of suggestions) {
      for (const reason of reasons) {
        const [, count] = /^Has signed (\d+) /.exec(reason) ?? [];
        const isLocal = reason.includes("sponsor's state");
        if (count)
          expect(known.filter((one) => one.legislator_id === legislator_id && theirs.has(one.bill_id))).toHaveLength(
            Number(count),
          );
        if (isLocal) expect(state).toBe(sponsor.state);
        checked += Number(Boolean(count) || isLocal);
      }
    }
    expect(checked).toBeGreaterThan(0);
    expect(outlook.partners(bill.sponsor_id, { top: 3 }).flatMap(({ reasons }) => reasons).length).toBeGreaterThan(0);
  });

  const reasonsIn = (asked) =>
    subject.legislators.flatMap(({ legislator_id }) =>
      asked.partners(legislator_id, { top: 70 }).flatMap(({ reasons }) => reasons),
    );

  test("name the Congress of the history when it is not the last", async () => {
    const asked = await prepare([oldest, subject]);
    const ofSigners = asked.signers(bill.bill_id, { top: 70 }).suggestions.flatMap(({ reasons }) => reasons);
    const said = [...ofSigners, ...reasonsIn(asked)].join("\n");
    expect(said).toContain("in Congress 197");
    expect(said).not.toContain("the last Congress");
  });

  test("do not call one shared bill often, nor one shared sponsor many", async () => {
    const bills = subject.bills.slice(0, 2);
    const signatures = bills.flatMap(({ bill_id, introduced }, at) =>
      idsOf(subject.legislators.slice(5 * at, 5 * at + 7)).map((legislator_id) => ({
        bill_id,
        legislator_id,
        date: introduced,
        withdrawn: false,
      })),
    );
    const asked = await prepare({ ...subject, bills, signatures });
    const { suggestions } = asked.signers({ title: "To pay for roads", sponsor_id: bills[0].sponsor_id });
    const said = [...suggestions.flatMap(({ reasons }) => reasons), ...reasonsIn(asked)].join("\n");
    expect(said).toContain("Has signed 1 bill of the sponsor's");
    expect(said).not.toMatch(/often|many/);
  });

  test("in a term's last days are still in order, with a warning of their size", async () => {
    const asked = await prepare([previous, subject], { asOf: isoDateOf(termOf(199).last - 6) });
    const chances = asked.signers(bill.bill_id).suggestions.map(({ probability }) => probability);
    expect(new Set(chances).size).toBe(20);
    expect(asked.cautions.join()).toMatch(/ends within a month/);
  });

  test("refuse what they cannot answer", () => {
    expect(() => outlook.signers(subject.bills.at(-1).bill_id)).toThrow(/not among the H.R. bills/);
    expect(() => outlook.signers({ title: " ", sponsor_id: bill.sponsor_id })).toThrow(/needs a title/);
    expect(() => outlook.partners("nobody")).toThrow(/not the id of a House member/);
    expect(() => outlook.pairs({ topic: "knitting" })).toThrow(/not a major topic/);
    expect(() => outlook.pairs({ top: 0 })).toThrow(/whole number/);
    expect(() => outlook.pairs({ method: "combined", successfulOnly: true })).toThrow(/for all bills/);
  });
});

describe("evaluation", () => {
  test("finds the planted patterns", async () => {
    const scores = await evaluateLinks([previous, subject], options);
    expect(scores.auc).toBeGreaterThan(scores.pagerank.auc + 0.05);
    expect(scores.supervised_walk.auc).toBeGreaterThan(scores.pagerank.auc + 0.03);
    expect(scores.recall_at_20).toBeGreaterThan(scores.past_cosponsors.recall_at_20);
    expect(scores.topic_gain.auc).toBeCloseTo(
      scores.supervised_walk.auc - scores.supervised_walk_without_topics.auc,
      12,
    );
    expect(scores.walk_weights.find(({ feature }) => feature === "same_party").weight).toBeGreaterThan(0.2);
  });

  // One small Congress signs a fifth more or less than the next, so the level is judged over six.
  test("finds probabilities of the right size, which beat knowing the true rate", async () => {
    const calibrations = [];
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const congresses = [198, 199].map((number) => syntheticCongress({ number, seed, members: 70, bills: 500 }));
      calibrations.push((await evaluateLinks(congresses, options)).calibration);
    }
    for (const kind of ["pairs", "signers"]) {
      const total = (of) => calibrations.reduce((sum, calibration) => sum + of(calibration[kind]), 0);
      const ratio = total(({ stated }) => stated) / total(({ observed }) => observed);
      expect(Math.abs(Math.log(ratio)), kind).toBeLessThan(Math.log(1.25));
      expect(total(({ brier }) => brier)).toBeLessThan(0.97 * total(({ observed }) => observed * (1 - observed)));
    }
  });

  test("says what flatters it and what is missing", async () => {
    const said = async (congresses, more = {}) =>
      (await evaluateLinks(congresses, { ...options, ...more })).cautions.join("\n");
    expect(await said([previous, subject])).not.toMatch(/TRAINED ON|UNFINISHED|has no/);
    const seatedOn = (as_of) => [previous, { ...subject, seats: subject.seats.map((seat) => ({ ...seat, as_of })) }];
    expect(await said(seatedOn(day + 1))).toContain(`seats are those of ${isoDateOf(day + 1)}`);
    expect(await said(seatedOn(day))).not.toContain("seats are those of");
    expect(await said([previous])).toMatch(/TRAINED ON CONGRESS 198/);
    expect(await said([copiedOn(subject, day + 100)])).toMatch(/CONGRESS 199 IS UNFINISHED/);
    expect(await said([{ ...subject, legislators: [], seats: [] }], { model: undefined })).toMatch(
      /shipped model.*no signatures of an earlier.*no roster.*no committee seats/s,
    );
  });

  test("refuses a Congress without dates, which can still be history", async () => {
    expect(await refusal(evaluateLinks([previous, undated(subject)], options))).toMatch(/199 lacks signature dates/);
    expect(await refusal(trainLinkModel(undated(subject), options))).toMatch(/199 lacks signature dates/);
    expect(await refusal(evaluateLinks(copiedOn(subject, day), options))).toMatch(/nothing to score/);
    expect((await prepare([undated(previous), subject])).cautions.join()).not.toMatch(/earlier Congress/);
  });
});

test("of three Congresses the oldest is history, and an unfinished one is not learned from", async () => {
  const small = [196, 197, 198].map((number) => syntheticCongress({ number, members: 30, bills: 120 }));
  const learned = async (congresses) => (await trainLinkModel(congresses, options)).training.congresses;
  expect(options.model.training.congresses).toEqual([197, 198]);
  expect(await learned(small)).toEqual([197, 198]);
  expect(await learned([small[2], copiedOn(subject, day + 100)])).toEqual([198]);
});

test("closing triads within party finds more edges than chance, which is the network's density", async () => {
  const { methods, congresses } = await triadClosure([oldest, previous, subject]);
  expect(congresses[0].methods.random_destination.expected_accuracy).toBeCloseTo(congresses[0].edges / (70 * 69), 12);
  expect(methods.triad_random_party.accuracy).toBeGreaterThan(methods.random_destination.accuracy + 0.1);
  expect(methods.triad_random_party.p_value).toBeLessThan(0.05);
});

test("a model of the first format still gives its scores", async () => {
  const model = await loadLinkModel(projectPath("test/fixtures/links-1.hopper"));
  const { congresses, asOf, scores, probabilities } = JSON.parse(
    gunzipSync(readFileSync(projectPath("test/fixtures/links-1.json.gz"))).toString(),
  );
  const asked = await prepare(congresses, { model, asOf });
  const near = (values) => values.map((value) => expect.closeTo(value, 9));
  expect(asked.pairs().map(({ score }) => score)).toEqual(near(scores));
  expect(asked.signers("HR1").suggestions.flatMap(({ probability }) => probability ?? [])).toEqual(near(probabilities));
});
