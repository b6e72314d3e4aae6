import type { BillDocument, NamedMember } from "./bill-record.ts";
import { type Element, readXmlTree } from "./xml-tree.ts";

/** Amendments and related bills are left out: they have actions and sponsors of their own. */
const PARTS_OF_A_BILL = new Set([
  ...["congress", "type", "billType", "number", "billNumber", "introducedDate", "updateDate"],
  ...["titles", "sponsors", "cosponsors", "committees", "policyArea", "actions", "laws"],
]);

const isKept = (name: string, depth: number) =>
  depth > 3 || (depth === 3 ? PARTS_OF_A_BILL.has(name) : name === (depth === 1 ? "billStatus" : "bill"));

/** Reads GovInfo's BILLSTATUS XML, in schema 1.0 or 3.0. Null for any other XML. */
export async function readBillStatus(text: AsyncIterable<string>, source: string): Promise<BillDocument | null> {
  const [bill] = (await readXmlTree(text, source, isKept)).all("billStatus", "bill");
  if (!bill) return null;
  const [type, number] = [bill.text("type") || bill.text("billType"), bill.text("number") || bill.text("billNumber")];
  return {
    id: `${bill.text("congress")}-${type}-${number}`,
    updated: bill.text("updateDate"),
    introduced: bill.text("introducedDate"),
    officialTitles: bill
      .all("titles", "item")
      .filter((title) => /\bofficial title/i.test(title.text("titleType")))
      .map((title) => ({
        text: title.text("title"),
        isAsIntroduced: /as introduced/i.test(title.text("titleType")),
        version: title.text("billTextVersionCode"),
      })),
    sponsor: bill.all("sponsors", "item").map(memberIn)[0],
    cosponsors: bill.all("cosponsors", "item").map((cosponsor) => ({
      ...memberIn(cosponsor),
      signed: cosponsor.text("sponsorshipDate"),
      withdrawn: cosponsor.text("sponsorshipWithdrawnDate"),
    })),
    committees: [...bill.all("committees", "item"), ...bill.all("committees", "billCommittees", "item")].map(
      (item) => ({
        id: item.text("systemCode"),
        name: `${item.text("chamber")} ${item.text("name").replace(/ Committee$/, "")}`.trim(),
      }),
    ),
    policyArea: bill.text("policyArea", "name"),
    actions: [
      ...bill.all("actions", "item").map((action) => ({
        date: action.text("actionDate"),
        text: action.text("text"),
        code: action.text("actionCode"),
      })),
      ...bill.all("laws", "item").map(() => ({ date: null, text: "", step: "law" as const })),
    ],
  };
}

function memberIn(item: Element): NamedMember {
  return {
    bioguide: item.text("bioguideId") || item.text("identifiers", "bioguideId"),
    name: ["firstName", "middleName", "lastName"].flatMap((part) => item.text(part) || []).join(" "),
    party: item.text("party"),
    state: item.text("state"),
  };
}
