import { z } from "zod";
import { paced } from "../../service/pacing.ts";
import { REQUIREMENTS } from "../../topics/acceptance.ts";
import { MAX_BATCH_BYTES } from "../bodies.ts";
import { PROGRAMS, route } from "../route.ts";
import { Committees, GivenId, joined, listOf, Target, Text } from "../schemas/common.ts";
import { Prediction } from "../schemas/prediction.ts";

const TitleInContext = z.object({
  title: Text,
  bill_id: GivenId.nullish(),
  committees: Committees,
  policy_area: Text.nullish(),
});

const titleOf = (bill: string | { title: string }) => (typeof bill === "string" ? bill : bill.title);

export const classifyRoute = route({
  method: "post",
  path: "/v1/classify",
  operationId: "classify",
  summary: "Code titles by topic. Nothing is stored.",
  // Not coders, who could ask for the code of a bill that they are to audit blind.
  access: [...PROGRAMS, "trial"],
  maxBytes: MAX_BATCH_BYTES,
  body: z.strictObject({
    titles: listOf(z.union([Text, TitleInContext], "expected a title, or an object with a title"), "title"),
    explain: z.boolean().optional(),
    target_accuracy: Target.optional(),
    require: z.enum(REQUIREMENTS).optional(),
    minor_target_accuracy: Target.optional(),
    accept_when_agree: z.int().min(1).max(4).optional(),
  }),
  reply: z.strictObject({ results: z.array(Prediction), model_version: z.string().nullable() }),
  async handle({ body }, { live }) {
    const bills = body.titles.map((bill) =>
      typeof bill === "string"
        ? bill
        : { ...bill, bill_id: bill.bill_id?.toString(), committees: joined(bill.committees) },
    );
    const model = await live.current();
    const options = {
      explain: body.explain,
      targetAccuracy: body.target_accuracy,
      require: body.require,
      minorTargetAccuracy: body.minor_target_accuracy,
      acceptWhenAgree: body.accept_when_agree,
    };
    const results = [];
    for await (const slice of paced(bills, titleOf)) results.push(...model.predict(slice, options));
    return { results, model_version: model.version };
  },
});
