import { expect, test } from "vitest";
import { prepareLinks } from "../../src/app/links.ts";
import { predictPassage } from "../../src/app/passage.ts";
import { loadPassageModel } from "../../src/app/passage-models.ts";
import { graphOf } from "../../src/network/graph/graph.ts";
import { memberMeasures } from "../../src/network/graph/member-measures.ts";
import { Recent } from "../../src/service/congress/recent.ts";
import { billStatus } from "../formats/congress/public-records.ts";
import { filesOf, unmarkedCongress } from "../support/congress.ts";
import { startService } from "../support/service.ts";

const asOf = "2019-12-31";
const AT = "/v1/congresses/116";
const quiet = { onWarning: () => {} };

/** The project's own model knows only four topics, which the forecasts must not use. */
async function withRecords(...congresses) {
  const service = await startService();
  const files = await Promise.all(congresses.map(filesOf));
  for (const { zip } of files) await service.admin.import(zip);
  return { ...service, folders: files.map(({ folder }) => folder) };
}

test("the API gives the library's forecasts, with the Congress before as history", async () => {
  const { user, folders } = await withRecords(unmarkedCongress(115), unmarkedCongress());
  const client = await user("program", "client");
  const expected = (await predictPassage(folders, { asOf, ...quiet }))
    .filter(({ status }) => status === "pending")
    .sort((a, b) => b.probability - a.probability)
    .map(({ bill_id, probability, law_probability, reasons }) => ({ bill_id, probability, law_probability, reasons }));
  const first = await client.get(`${AT}/pending?as_of=${asOf}&limit=30`);
  const rest = await client.get(`${AT}/pending?as_of=${asOf}&cursor=${first.next_cursor}`);
  expect([...first.bills, ...rest.bills]).toMatchObject(expected);
  expect([first.total, rest.bills[0].rank, rest.next_cursor]).toEqual([expected.length, 31, null]);
  expect(first.trained_on_congress).toBe((await loadPassageModel()).training.congresses.includes(116));
  expect(first.limit).toMatch(/referrals/);

  const [{ bill_id, topic, topic_name, sponsor, introduced }] = first.bills;
  const onTopic = await client.get(`${AT}/pending?as_of=${asOf}&topic=${topic_name}`);
  const idsOf = (bills) => bills.map((bill) => bill.bill_id);
  expect(idsOf(onTopic.bills)).toEqual(idsOf([...first.bills, ...rest.bills].filter((bill) => bill.topic === topic)));
  const forecast = await client.get(`${AT}/bills/${bill_id.replace("116-HR-", "H.R. ")}/forecast?as_of=${asOf}`);
  expect(forecast).toMatchObject(expected[0]);
  expect(forecast.lacks).not.toContain("history");
  expect([forecast.over_time[0].as_of, forecast.over_time.at(-1).as_of]).toEqual([introduced, asOf]);

  const outlook = await prepareLinks(folders, { asOf, ...quiet });
  expect(await client.get(`${AT}/bills/${bill_id}/signers?as_of=${asOf}&other_party=true&top=5`)).toMatchObject(
    outlook.signers(bill_id, { otherParty: true, top: 5 }),
  );
  const draft = { title: "To fund rural hospitals.", sponsor_id: sponsor.legislator_id };
  expect(await client.post(`${AT}/draft-signers`, { ...draft, as_of: asOf })).toMatchObject(outlook.signers(draft));
  const { partners } = await client.get(`${AT}/members/${draft.sponsor_id}/partners?as_of=${asOf}&topic=${topic}`);
  expect(partners.length).toBeGreaterThan(0);
  expect(partners).toEqual(
    outlook.partners(draft.sponsor_id, { topic }).map(({ score, ...member }) => ({ ...member, probability: score })),
  );
});

test("the network and a profile agree with the graph, and follow the topic and the date", async () => {
  const congress = unmarkedCongress();
  const { admin } = await withRecords(congress);
  const measures = memberMeasures(graphOf(congress)).map(({ gender, ...member }) => member);
  const whole = await admin.get(`${AT}/network`);
  expect(whole.members).toMatchObject(measures);
  const [best] = measures.toSorted((a, b) => b.pagerank - a.pagerank);
  const profile = await admin.get(`${AT}/members/${best.legislator_id}`);
  expect(profile.measures).toContainEqual({ name: "pagerank", value: best.pagerank, rank: 1 });
  expect(profile.bills).toHaveLength(best.bills_sponsored);
  expect(profile.topics.reduce((sum, { signed }) => sum + signed, 0)).toBe(best.signatures_given);
  for (const { sponsor_id, cosponsor_id, member } of profile.signed_by) {
    expect([sponsor_id, cosponsor_id]).toEqual([best.legislator_id, member.legislator_id]);
  }
  const { code } = profile.topics[0];
  const { ties, summary } = await admin.get(`${AT}/network?topic=${code}&as_of=${asOf}`);
  expect(summary.edges).toBeLessThan(whole.summary.edges);
  expect(new Set(ties.flatMap(({ topics }) => topics.map((topic) => topic.code)))).toEqual(new Set([code]));
  expect(ties.filter(({ last_date }) => last_date > asOf)).toEqual([]);
});

test("another server's import is answered from at once", async () => {
  const { admin, folder } = await withRecords(unmarkedCongress());
  const before = await admin.get(`${AT}/pending?as_of=${asOf}`);
  expect(before.cautions.join()).toMatch(/previous Congress/);
  const other = (await startService({ folder })).admin;
  await other.import(
    billStatus({ number: 900, title: "To designate the post office in Town as the Member Building." }),
  );
  const totalOf = async (query) => (await admin.get(`${AT}/pending?as_of=${asOf}&commemorative=${query}`)).total;
  expect((await totalOf(true)) + (await totalOf(false))).toBe(before.total + 1);
  expect((await admin.get(`${AT}/pending?as_of=${asOf}&commemorative=true`)).bills).toContainEqual(
    expect.objectContaining({ bill_id: "116-HR-900" }),
  );
  await other.import((await filesOf(unmarkedCongress(115))).zip);
  expect((await admin.get(`${AT}/pending?as_of=${asOf}`)).cautions.join()).not.toMatch(/previous Congress/);
});

test("cautions give no advice that only the command line can follow", async () => {
  const number = (await loadPassageModel()).training.congresses.at(-1);
  const { admin } = await withRecords(unmarkedCongress(number));
  const cautionsOf = async (path) => (await admin.get(`/v1/congresses/${number}/${path}`)).cautions;
  expect(await cautionsOf("pending")).toContainEqual(expect.stringMatching(/^NOT A FAIR TEST.* flatter it\.$/));
  expect(await cautionsOf(`bills/${number}-HR-1/signers`)).toContainEqual(
    expect.stringMatching(/earlier Congress.* Import its records\.$/),
  );
});

test("a question that has no answer gets the reason", async () => {
  const [unsigned, undated] = [unmarkedCongress(114), unmarkedCongress(112)];
  for (const signature of [...unsigned.signatures, ...undated.signatures]) signature.date = null;
  for (const bill of undated.bills) bill.introduced = null;
  const { admin } = await withRecords(unmarkedCongress(), unsigned, undated);
  await admin.import(billStatus({ type: "S" }));
  for (const [path, reason] of Object.entries({
    "116/pending?as_of=2019-02-30": /^400 as_of: give a date/,
    "116/pending?as_of=2018-12-31": /^400 as_of: Congress 116 runs from 2019-01-03/,
    "116/network?topic=Sport": /^400 topic: "Sport" is no major/,
    "116/bills/116-HR-120/forecast?as_of=2019-01-04": /^400 as_of: 116-HR-120 was not introduced until/,
    "116/bills/116-HR-999/signers": /^404 .*no bill "116-HR-999"/,
    "116/bills/116-S-1/forecast": /^409 Only H.R. bills/,
    "116/members/nobody/partners": /^404 "nobody" is not the id/,
    "114/bills/114-HR-1/signers": /^409 .*lack signature dates/,
    "114/network?as_of=2015-12-31": /^400 .*no signature dates/,
    "112/bills/112-HR-1/forecast": /^409 .*no H.R. bill with a date/,
    "117/pending": /^404 /,
  })) {
    expect.soft(await admin.refused("get", `/v1/congresses/${path}`)).toMatch(reason);
  }
  expect((await admin.get("/v1/congresses/114/bills/114-HR-1/forecast")).lacks).toContain("signatures");
  expect((await admin.get("/v1/congresses/112/network")).summary.edges).toBeGreaterThan(0);
});

test("the sample says that it is synthetic in every reply, and is no part of the project", async () => {
  const { admin } = await startService();
  const sample = await admin.post("/v1/congresses/sample");
  expect(await admin.post("/v1/congresses/sample")).toEqual(sample);
  const at = `/v1/congresses/${sample.congress}`;
  const pending = await admin.get(`${at}/pending`);
  expect(pending).toMatchObject({ as_of: sample.latest_date, trained_on_congress: false });
  const [{ bill_id, sponsor }] = pending.bills;
  const [bill, member] = [`/bills/${bill_id}`, `/members/${sponsor.legislator_id}`];
  const paths = ["", "/network", `${bill}/forecast`, `${bill}/signers`, member, `${member}/partners`];
  const replies = await Promise.all([
    ...paths.map((path) => admin.get(at + path)),
    admin.post(`${at}/draft-signers`, { title: "To mend roads.", sponsor_id: sponsor.legislator_id }),
  ]);
  for (const reply of [sample, pending, ...replies]) expect(reply.synthetic).toBe(true);
  expect([await admin.exported(), (await admin.get("/v1/shares")).periods]).toEqual([[], []]);
  await admin.delete(at);
  expect(await admin.refused("get", `${at}/pending`)).toMatch(/^404 /);
});

test("a cache drops what was asked for longest ago", () => {
  const recent = new Recent(2);
  const values = [..."abaca"].map((key, at) => recent.get(key, () => at));
  expect([values, recent.has("b"), recent.has("c")]).toEqual([[0, 1, 0, 3, 0], false, true]);
});
