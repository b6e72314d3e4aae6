import { z } from "zod";
import { LOWEST_THRESHOLD } from "../../coding/threshold.ts";
import { readCodebookFile } from "../../formats/codebooks/codebook-file.ts";
import { heldInMemory } from "../../formats/files/input-file.ts";
import { codebookOf } from "../../service/project.ts";
import { setCodebook } from "../../service/set-codebook.ts";
import { changeSettings, settingsOf } from "../../service/settings.ts";
import { BUILT_IN_CODEBOOKS } from "../../topics/codebooks/built-in.ts";
import { SCHEMES } from "../../topics/codebooks/codebook.ts";
import { withDescriptions } from "../../topics/codebooks/descriptions.ts";
import { ADMINS, EVERYONE, route } from "../route.ts";
import { Chance, Target, Time, Word } from "../schemas/common.ts";

const MAX_CODEBOOK_BYTES = 10_000_000;

const Schedule = z.strictObject({ cron: Word, timezone: Word }).nullable();

const ChangeableSettings = z.strictObject({
  audit_share: Chance.describe("Of the bills accepted from now on, the share to audit."),
  double_coding_share: Chance.describe("Of the bills reviewed from now on, the share to code twice."),
  lease_minutes: z.number().positive().max(1440),
  code_subtopics: z.boolean().describe("Whether coders are asked for subtopics."),
  bills_per_hour: z.number().min(1).max(10_000).describe("A coder's pace, for estimates of the work left."),
  target_accuracy: Target.nullable().describe("Null leaves it to the model. A new target clears the threshold."),
  threshold: Chance.min(LOWEST_THRESHOLD)
    .nullable()
    .describe("Null is the model's own. A number turns recalibrate off."),
  recalibrate: z.boolean().describe("Whether the schedule also recalibrates the threshold."),
  retrain_schedule: Schedule.describe("Null turns it off."),
  sync_schedule: Schedule.describe("When to fetch the sitting Congress. Null, the default, turns it off."),
});

const Settings = ChangeableSettings.extend({ next_retrain_at: Time.nullable(), next_sync_at: Time.nullable() }).meta({
  id: "Settings",
});

const Topic = z.strictObject({
  code: z.string(),
  name: z.string(),
  description: z.string().optional(),
  examples: z.string().optional(),
});

const Codebook = z
  .strictObject({
    name: z.string(),
    scheme: z.enum(SCHEMES).nullable().describe("The built-in codebook that this one is or extends."),
    majors: z.array(Topic.extend({ minors: z.array(Topic).readonly() })).readonly(),
  })
  .meta({ id: "Codebook" });

export const projectRoutes = [
  route({
    method: "get",
    path: "/v1/settings",
    operationId: "getSettings",
    summary: "The project's settings",
    access: ADMINS,
    reply: Settings,
    handle: (_call, services) => settingsOf(services),
  }),
  route({
    method: "patch",
    path: "/v1/settings",
    operationId: "changeSettings",
    summary: "Change some settings",
    access: ADMINS,
    body: ChangeableSettings.partial(),
    reply: Settings,
    handle: ({ body, person }, services) => changeSettings(services, person, body),
  }),
  route({
    method: "get",
    path: "/v1/codebook",
    operationId: "getCodebook",
    summary: "The project's codebook",
    access: EVERYONE,
    reply: Codebook,
    handle: async (_call, { store }) => withDescriptions(await codebookOf(store)),
  }),
  route({
    method: "put",
    path: "/v1/codebook",
    operationId: "setCodebook",
    summary: "Replace the codebook. Once there are bills, the new one must have all the codes of the old.",
    access: ADMINS,
    query: z.strictObject({ name: Word.min(1).describe("A built-in codebook, or what to call the one in the body.") }),
    upload: "A table with the columns code, parent, name, description and examples. Empty for a built-in codebook.",
    maxBytes: MAX_CODEBOOK_BYTES,
    reply: Codebook,
    async handle({ query: { name }, upload }, services) {
      const file = await heldInMemory(name, upload);
      const builtIn = file.bytes === 0 && SCHEMES.find((scheme) => scheme === name);
      const codebook = await setCodebook(
        services,
        builtIn ? BUILT_IN_CODEBOOKS[builtIn] : await readCodebookFile(file),
      );
      await services.live.refresh();
      return codebook;
    },
  }),
];
