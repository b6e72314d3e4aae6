import { strToU8, zipSync } from "fflate";

const element = (fields) =>
  Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join("");
const items = (list) => list.map((fields) => `<item>${element(fields)}</item>`).join("");
const member = (number: number) => ({
  bioguideId: `X00000${number}`,
  firstName: "Member",
  lastName: `00${number}`,
  party: "D",
  state: "OH",
});

/** An invented bill as GovInfo would publish it. Signers are `[member, signed, withdrawn]`. */
export function billStatus({
  congress = 116,
  type = "HR",
  number = 1,
  schema = 3,
  updated = "2020-01-01T00:00:00Z",
  title = "To mend roads &amp; bridges.",
  titles = title ? [{ titleType: "Official Title as Introduced", title }] : [],
  sponsors = [1],
  signers = [],
  actions = [],
  more = "",
} = {}): string {
  const committees = items([
    { systemCode: "sscm00", name: "Commerce Committee", chamber: "Senate" },
    { systemCode: "hspw00", name: "Transportation Committee", chamber: "House" },
  ]);
  const bill = element({
    ...(schema === 3 ? { number, type } : { billNumber: number, billType: type }),
    congress,
    updateDate: updated,
    introducedDate: `${1787 + 2 * congress}-03-04`,
    committees: schema === 3 ? committees : element({ billCommittees: committees }),
    sponsors: items(sponsors.map(member)),
    cosponsors: items(
      signers.map(([who, sponsorshipDate, sponsorshipWithdrawnDate]) => ({
        ...member(who),
        sponsorshipDate,
        sponsorshipWithdrawnDate,
      })),
    ),
    actions: items(actions.map(([actionDate, text, actionCode]) => ({ actionDate, text, actionCode }))),
    title: "Roads Act",
    titles: items([{ titleType: "Short Title(s) as Introduced", title: "Roads Act" }, ...titles]),
  });
  return `<?xml version="1.0" encoding="utf-8"?>\n<billStatus><bill>${bill}${more}</bill></billStatus>`;
}

/** An invented member as congress-legislators would list them. Terms are `[type, start, end, more]`. */
export function person(number: number, ...terms) {
  return {
    id: { bioguide: `X00000${number}`, thomas: `0000${number}`, icpsr: 90_000 + number },
    name: { first: "Member", last: `00${number}` },
    bio: { gender: "F" },
    terms: terms.map(([type, start, end, more]) => ({ type, start, end, state: "NY", party: "Republican", ...more })),
  };
}

export function zipOf(files: Record<string, string | Uint8Array>): Uint8Array {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}
