import type { Day } from "../../../network/days.ts";
import { UNDATED_REFERRALS } from "../../../network/links/cautions.ts";
import type { LinkOutlook } from "../../../network/links/outlook.ts";
import type { BillDraft } from "../../../network/links/suggestions.ts";
import { forTheService } from "../advice.ts";
import { billOn } from "./passage.ts";
import type { Study } from "./study.ts";

function caveats({ models, congress }: Study, { cautions }: LinkOutlook) {
  return {
    trained_on_congress: models.links.training.congresses.includes(congress.number),
    cautions: cautions.map(forTheService),
    limit: UNDATED_REFERRALS,
  };
}

export async function signers(
  study: Study,
  { about, day, top, otherParty }: { about: string | BillDraft; day: Day; top: number; otherParty?: boolean },
) {
  const asked =
    typeof about === "string"
      ? billOn(study, about, day).bill_id
      : { title: about.title, sponsor_id: study.member(about.sponsor_id).legislator_id };
  const outlook = await study.outlook(day);
  return { ...caveats(study, outlook), ...outlook.signers(asked, { top, otherParty }) };
}

export async function partners(study: Study, asked: { legislator_id: string; day: Day; top: number; topic?: string }) {
  const { legislator_id } = study.member(asked.legislator_id);
  const topic = study.topic(asked.topic)?.code;
  const outlook = await study.outlook(asked.day);
  return {
    ...caveats(study, outlook),
    as_of: outlook.as_of,
    partners: outlook
      .partners(legislator_id, { top: asked.top, topic })
      .map(({ score: probability, ...partner }) => ({ ...partner, probability })),
  };
}
