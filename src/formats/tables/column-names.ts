const NAMES_SHOWN = 20;
const NAME_CHARACTERS_SHOWN = 40;
/** What R's `read.csv` makes of a byte-order mark, and then writes as part of the first name. */
const MANGLED_MARK = /^(?:ï\.\.|X\.U\.FEFF\.)/;

/** A name without case, spacing or punctuation: `Bill Title`, `bill_title` and `Bill.Title` are one. */
export function columnKey(name: string): string {
  return name
    .replace(MANGLED_MARK, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Where each column stands that the header has. `synonyms` gives its other names, best first, between spaces. */
export function findColumns<Name extends string>(
  header: readonly string[],
  synonyms: Readonly<Record<Name, string>>,
): Map<Name, number> {
  const keys = header.map(columnKey);
  const found = new Map<Name, number>();
  for (const name of Object.keys(synonyms) as Name[]) {
    const spellings = `${name} ${synonyms[name]}`.trim().split(" ").map(columnKey);
    const key = spellings.find((spelling) => keys.includes(spelling));
    if (key !== undefined) found.set(name, keys.indexOf(key));
  }
  return found;
}

/** Numbers the repeats: `Cosponsor`, `Cosponsor_2`. A name that occurs once never changes. */
export function uniqueNames(names: string[]): string[] {
  const taken = new Set(names);
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = lastNumber.get(name);
    if (number === undefined) {
      lastNumber.set(name, 1);
      return name;
    }
    while (taken.has(`${name}_${++number}`));
    lastNumber.set(name, number);
    taken.add(`${name}_${number}`);
    return `${name}_${number}`;
  });
}

/** Names for a message, cut to a readable length. */
export function listNames(names: string[]): string {
  const distinct = [...new Set(names)];
  const shown = distinct
    .slice(0, NAMES_SHOWN)
    .map((name) => (name.length > NAME_CHARACTERS_SHOWN ? `${name.slice(0, NAME_CHARACTERS_SHOWN)}…` : name))
    .map((name) => JSON.stringify(name))
    .join(", ");
  return distinct.length > NAMES_SHOWN ? `${shown} and ${distinct.length - NAMES_SHOWN} more` : shown;
}
