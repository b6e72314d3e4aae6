import { counted, grouped } from "../../errors/wording.ts";
import { percent, range } from "../../reports/format.ts";
import type { Release } from "../../store/records.ts";

const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

interface Facts extends Omit<Release, "methods" | "files"> {
  /** Bills that were drawn for the audit, and got their code some other way. */
  readonly sighted: number;
  readonly suggested: number;
}

/** A paragraph for a paper's methods section. It claims no accuracy that the audit has not measured. */
export function methodsParagraph(release: Facts, checksum: string): string {
  const { name, congress, created_at, codebook, bills, not_codable, uncoded, by_source, hopper_version } = release;
  const sources = [
    [by_source.coder, "by the project's coders"],
    [by_source.adjudicated, "by an administrator's ruling"],
    [by_source.imported, "from imported files"],
    [by_source.rule, "by rules on the wording of titles"],
    [by_source.machine, "by machine"],
  ] as const;
  const given = sources.flatMap(([count, source]) => (count > 0 ? `${grouped(count)} ${source}` : []));
  return [
    `Release ${name} of ${created_at.slice(0, 10)} holds ${counted(bills, "bill")}${congress ? ` of Congress ${congress}` : ""},`,
    `whose titles were coded by policy topic in the ${codebook} codebook with Hopper ${hopper_version}.`,
    given.length > 0 && `Codes were given to ${grouped(bills - not_codable - uncoded)}: ${listed(given)}.`,
    release.in_other_codebook > 0 &&
      `Of these, ${grouped(release.in_other_codebook)} are in the other Policy Agendas codebook, as their rows say.`,
    release.suggested > 0 && `For ${grouped(release.suggested)}, the first coder saw a model's suggestion.`,
    not_codable > 0 && `People found ${grouped(not_codable)} not codable.`,
    uncoded > 0 && `No code had yet been settled for ${grouped(uncoded)}.`,
    by_source.machine > 0 && machineSentences(release),
    `The SHA-256 checksum of bills.csv is ${checksum}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function machineSentences({ models, audit, recoded, sighted }: Facts): string {
  const versions = models.map(({ version, bills }) =>
    models.length > 1 ? `${version} (${counted(bills, "bill")})` : version,
  );
  const made = `The machine's codes come from an ensemble of four classifiers, model ${listed(versions)}, and were accepted only when it was confident enough.`;
  const { accuracy, bills, titles, undecided, pending, unsampled } = audit;
  if (accuracy === null) return `${made} No audit had been done, so their accuracy is unmeasured.`;
  return [
    made,
    `In a random audit of ${counted(bills, "accepted bill")} (${counted(titles, "distinct title")}), weighted by chance of selection,`,
    `${percent(accuracy)} of the machine's major topics agreed with the final human code (95% interval ${range(audit)}).`,
    sighted > 0 &&
      `Of those bills, ${grouped(sighted)} got a code from an administrator or an imported file, perhaps in sight of the machine's.`,
    sighted < bills &&
      `Auditors coded${sighted > 0 ? " the rest" : ""} without seeing the machine's code, and an administrator had the last word where the two differed.`,
    undecided > 0 && `${counted(undecided, "difference")} still awaited a ruling and counted as wrong.`,
    pending > 0 && `A further ${counted(pending, "audit")} had been drawn but not done.`,
    unsampled > 0 && `The audit does not speak for ${counted(unsampled, "bill")} accepted while it was turned off.`,
    recoded > 0 &&
      `A later model changed ${grouped(recoded)} of the machine's codes, and each audit is of the code that its bill had when audited.`,
    "Subtopics were not audited.",
  ]
    .filter(Boolean)
    .join(" ");
}
