import { trainTopicModel } from "../src/app/index.ts";
import { newBill } from "../src/coding/arrival.ts";
import type { BillRecord } from "../src/coding/bill-record.ts";
import { drawForAudit } from "../src/coding/draws.ts";
import { correctedShares } from "../src/coding/shares/correct.ts";
import { ShareTally } from "../src/coding/shares/tally.ts";
import { withStanding } from "../src/coding/standing.ts";
import { meanOf } from "../src/learn/moments.ts";
import { titleKey } from "../src/text/title-index.ts";
import { billsOf, congresses, quiet, topicFile } from "./data.ts";

const NOW = "2030-01-01T00:00:00.000Z";

function coded(bill: BillRecord, major: string, purpose: "review" | "audit"): BillRecord {
  const { bill_id, title_key } = bill;
  const verdict = { action: "code", major, minor: null, note: null, final: true } as const;
  const coding = { id: "1", coder: "coder", at: NOW, source: "coder", suggestion: null, bill_id, title_key } as const;
  return withStanding({ ...bill, codings: [{ ...coding, ...verdict, purpose }] });
}

/**
 * A model of the earlier Congresses codes this one, and people give the Bills Project's code to each reviewed and each
 * audited bill. Returns a function that repeats the audit's draw and compares the shares with the true ones.
 */
export async function shareSimulator(congress: number) {
  const earlier = congresses(103, congress - 1).filter((number) => number !== 110);
  const { model } = await trainTopicModel(earlier.map(topicFile), quiet);
  const machine = (title: string) => ({
    prediction: model.classify([title])[0],
    model_version: "m",
    accepts_minor: false,
    rule: null,
  });
  const bills = (await billsOf(topicFile(congress))).flatMap(({ bill_id, title, major }) => {
    const facts = { bill_id: bill_id as string, title, congress, committees: null, policy_area: null };
    const sampling = { audit_share: 0, double_coding_share: 0, seed: "" };
    const bill = newBill(facts, titleKey(title), { classify: () => machine(title), sampling }, NOW);
    const truth = String(major);
    if (bill.prediction.reason === "placeholder") return [];
    return { truth, bill: bill.status === "review" ? coded(bill, truth, "review") : bill };
  });
  const topics = [...new Set(bills.map(({ truth }) => truth))];
  const truths = topics.map((topic) => bills.filter(({ truth }) => truth === topic).length / bills.length);

  return (audit_share: number, draws: number) => {
    const drawable = bills.map(({ bill, truth }) => ({
      truth,
      bill: bill.status === "accepted" ? { ...bill, audit_chance: audit_share } : bill,
    }));
    const results = Array.from({ length: draws }, (_, seed) => {
      const tally = new ShareTally(({ major }) => major);
      const sampling = { audit_share, double_coding_share: 0, seed: String(seed) };
      for (const { bill, truth } of drawable) {
        const draw = drawForAudit(bill, bill.title_key, sampling);
        tally.add(draw.audited_major === null ? bill : coded({ ...bill, ...draw }, truth, "audit"));
      }
      return correctedShares(tally, topics).shares;
    });
    const byTopic = truths.map((truth, at) => {
      const shares = results.map((result) => result[at]);
      const errors = (field: "share" | "uncorrected") => shares.map((each) => (each[field] as number) - truth);
      return {
        // A share that is known exactly may differ from the truth by rounding.
        coverage: meanOf(shares.map(({ low, high }) => Number(low - 1e-12 <= truth && truth <= high + 1e-12))),
        width: meanOf(shares.map(({ low, high }) => high - low)),
        bias: Math.abs(meanOf(errors("share"))),
        uncorrectedBias: Math.abs(meanOf(errors("uncorrected"))),
        error: meanOf(errors("share").map(Math.abs)),
      };
    });
    const mean = (field: keyof (typeof byTopic)[number]) => meanOf(byTopic.map((topic) => topic[field]));
    const coverages = byTopic.map(({ coverage }) => coverage);
    return {
      coverage: mean("coverage"),
      lowest: Math.min(...coverages),
      highest: Math.max(...coverages),
      width: mean("width"),
      bias: mean("bias"),
      uncorrectedBias: mean("uncorrectedBias"),
      error: mean("error"),
    };
  };
}
