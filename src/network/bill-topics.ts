import { InputError } from "../errors/input-error.ts";
import { quoted } from "../errors/wording.ts";
import { CodeMatcher } from "../topics/codebooks/code-matcher.ts";
import type { Codebook, Topic } from "../topics/codebooks/codebook.ts";
import type { TopicModel } from "../topics/topic-model.ts";
import type { Congress } from "./congress.ts";

/** Codes from the title alone, since a bill's committees and policy area may be later than the day asked about. */
export function withTopics(congress: Congress, model: TopicModel): Congress {
  const predictions = model.classify(congress.bills.map(({ title }) => title));
  const bills = congress.bills.map((bill, index) => ({
    ...bill,
    topic: predictions[index].predicted_major,
    subtopic: predictions[index].predicted_minor,
  }));
  return { ...congress, bills };
}

/** The major that a user means by a code or a name. */
export function majorNamed(text: string, codebook: Codebook): Topic {
  const major = new CodeMatcher(codebook).major(String(text));
  if (major) return { code: major.code, name: major.name };
  const choices = codebook.majors.map(({ code, name }) => `\n  ${code} ${quoted(name)}`).join("");
  throw new InputError(`${quoted(String(text))} is not a major topic. Give one of these codes or names:${choices}`);
}
