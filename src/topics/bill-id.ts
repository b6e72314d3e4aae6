/** The spellings of each kind of measure, without full stops or spaces. */
const MEASURE_TYPES = new Map([
  ["H", "HR"],
  ["HR", "HR"],
  ["S", "S"],
  ["HRES", "HRES"],
  ["SRES", "SRES"],
  ["HJ", "HJRES"],
  ["HJRES", "HJRES"],
  ["SJ", "SJRES"],
  ["SJRES", "SJRES"],
  ["HCON", "HCONRES"],
  ["HCONRES", "HCONRES"],
  ["SCON", "SCONRES"],
  ["SCONRES", "SCONRES"],
]);

// A Congress stays under 200, which keeps a year or a row number from passing for one.
const CONGRESS = "(?<congress>1\\d\\d|0?[1-9]\\d|0{0,2}[1-9])";
const MEASURE = "(?<type>[A-Z]+)[-_]?0*(?<number>[1-9]\\d{0,5})";
const ID_FORMS = [`${CONGRESS}[-_]?${MEASURE}`, `${MEASURE}[-_]${CONGRESS}`, MEASURE].map(
  (form) => new RegExp(`^${form}$`),
);
/** Most ids come in this form already, and are spared the rest. */
const CANONICAL_ID = /^(?:1\d\d|[1-9]\d?)-(?:HR|S|[HS](?:J|CON)?RES)-[1-9]\d{0,5}$/;
const CONGRESS_NAME = new RegExp(`^${CONGRESS}(?:[.,]0+|st|nd|rd|th|d)?(?:\\s*(?:congress|\\().*)?$`, "i");

/** `119-HR-1` for any spelling of a congressional id, else null. `congress` serves an id that names none. */
export function congressionalId(id: string, congress: number | null = null): string | null {
  if (CANONICAL_ID.test(id)) return id;
  const compact = id
    .toUpperCase()
    .replace(/[\u2010-\u2015]/g, "-")
    .replace(/(?<!\d)\.|\s/g, "");
  for (const form of ID_FORMS) {
    const parts = form.exec(compact)?.groups;
    if (!parts) continue;
    const type = MEASURE_TYPES.get(parts.type ?? "");
    const ownCongress = parts.congress ? Number(parts.congress) : congress;
    return type && ownCongress !== null ? `${ownCongress}-${type}-${parts.number}` : null;
  }
  return null;
}

export function congressOfBillId(id: string): number | null {
  const canonical = congressionalId(id);
  return canonical === null ? null : Number.parseInt(canonical, 10);
}

/** Reads `118`, `118th` or `118th Congress (2023-2024)`. */
export function parseCongress(text: string | null): number | null {
  const congress = text && CONGRESS_NAME.exec(text.trim())?.groups?.congress;
  return congress ? Number(congress) : null;
}

export const MEASURES = ["bill", "resolution", "joint resolution", "concurrent resolution"] as const;

/** Whether a congressional id is that of a bill or of some kind of resolution. Null for any other id. */
export function measureOf(id: string | null | undefined): (typeof MEASURES)[number] | null {
  // The kind does not depend on the Congress, so any will do for an id that names none.
  const canonical = id ? congressionalId(id, 1) : null;
  if (canonical === null) return null;
  if (!canonical.includes("RES")) return "bill";
  if (canonical.includes("J")) return "joint resolution";
  return canonical.includes("CON") ? "concurrent resolution" : "resolution";
}

/** A congressional bill's page at Congress.gov. */
export function billUrl(id: string): string | null {
  const measure = CANONICAL_ID.test(id) ? measureOf(id) : null;
  if (measure === null) return null;
  const [congress, type, number] = id.split("-");
  const suffix = /1\d$/.test(congress) ? "th" : (["th", "st", "nd", "rd"][Number(congress) % 10] ?? "th");
  const kind = `${type.startsWith("H") ? "house" : "senate"}-${measure.replace(" ", "-")}`;
  return `https://www.congress.gov/bill/${congress}${suffix}-congress/${kind}/${number}`;
}
