import type { Random } from "../../learn/random.ts";
import { oneOf } from "./draws.ts";

/** A field of policy, with the committee that has charge of it and the makings of its titles. */
export interface Field {
  readonly committee_id: string;
  readonly committee_name: string;
  readonly law: string;
  readonly aims: readonly string[];
}

const field = (committee_id: string, committee: string, law: string, ...aims: string[]): Field => ({
  committee_id,
  committee_name: `House ${committee}`,
  law,
  aims,
});

export const FIELDS: readonly Field[] = [
  field(
    "HSIF",
    "Energy and Commerce",
    "the Public Health Service Act",
    "expand access to mental health care",
    "lower the cost of prescription drugs",
    "train nurses for rural hospitals",
    "support cancer screening",
  ),
  field(
    "HSAS",
    "Armed Services",
    "title 10, United States Code,",
    "raise the pay of members of the Armed Forces",
    "improve military housing",
    "reform defense procurement",
    "strengthen the National Guard and Reserve",
  ),
  field(
    "HSGO",
    "Oversight",
    "title 5, United States Code,",
    "protect whistleblowers among Federal employees",
    "modernize the Postal Service",
    "open Federal agency records to the public",
    "improve the administration of Federal elections",
  ),
  field(
    "HSII",
    "Natural Resources",
    "the Federal Land Policy and Management Act",
    "adjust the boundary of a national park",
    "designate wilderness in a national forest",
    "take land into trust for an Indian tribe",
    "convey certain public lands to a county",
  ),
  field(
    "HSJU",
    "Judiciary",
    "title 18, United States Code,",
    "increase criminal penalties for drug trafficking",
    "assist victims of violent crime",
    "require background checks for firearms",
    "reduce recidivism among Federal prisoners",
  ),
  field(
    "HSBA",
    "Financial Services",
    "the Federal Deposit Insurance Act",
    "ease the regulation of community banks",
    "protect consumers from credit card fees",
    "expand lending to small businesses",
    "require disclosures by issuers of securities",
  ),
  field(
    "HSWM",
    "Ways and Means",
    "the Internal Revenue Code of 1986",
    "reduce individual income tax rates",
    "increase the standard deduction",
    "repeal the alternative minimum tax",
    "reduce the deficit and the public debt",
  ),
  field(
    "HSED",
    "Education and Labor",
    "the Higher Education Act of 1965",
    "lower interest rates on student loans",
    "recruit teachers for elementary schools",
    "increase Pell Grants",
    "support community colleges",
  ),
  field(
    "HSPW",
    "Transportation",
    "title 49, United States Code,",
    "repair highways and bridges",
    "improve aviation safety at airports",
    "expand passenger rail service",
    "fund public transit",
  ),
  field(
    "HSIF",
    "Energy and Commerce",
    "the Energy Policy Act",
    "promote solar and wind energy",
    "modernize the electric grid",
    "speed permits for oil and natural gas pipelines",
    "develop advanced nuclear reactors",
  ),
  field(
    "HSPW",
    "Transportation",
    "the Federal Water Pollution Control Act",
    "reduce pollution in drinking water",
    "clean up hazardous waste sites",
    "protect endangered species and wetlands",
    "promote recycling of solid waste",
  ),
  field(
    "HSFA",
    "Foreign Affairs",
    "the Foreign Assistance Act of 1961",
    "promote human rights abroad",
    "provide humanitarian aid to developing countries",
    "impose sanctions on foreign governments",
    "improve the security of embassies",
  ),
  field(
    "HSAG",
    "Agriculture",
    "the Agricultural Act",
    "expand crop insurance for farmers",
    "support dairy producers",
    "improve meat and poultry inspection",
    "fund agricultural research",
  ),
  field(
    "HSED",
    "Education and Labor",
    "the Fair Labor Standards Act of 1938",
    "raise the minimum wage",
    "provide paid leave to employees",
    "expand job training for unemployed workers",
    "protect employee pension plans",
  ),
  field(
    "HSJU",
    "Judiciary",
    "the Immigration and Nationality Act",
    "increase the number of immigrant visas",
    "speed the naturalization of aliens",
    "reform asylum for refugees",
    "adjust the status of certain aliens",
  ),
  field(
    "HSWM",
    "Ways and Means",
    "the Social Security Act",
    "increase old-age and survivors benefits",
    "assist needy families",
    "provide meals to low-income seniors",
    "raise supplemental security income",
  ),
  field(
    "HSSY",
    "Science",
    "the Communications Act of 1934",
    "expand broadband Internet service",
    "auction wireless spectrum",
    "support local television broadcasting",
    "promote commercial space satellites",
  ),
  field(
    "HSBA",
    "Financial Services",
    "the United States Housing Act of 1937",
    "build affordable rental housing",
    "assist homeless persons",
    "repair public housing",
    "fund community development in cities",
  ),
  field(
    "HSWM",
    "Ways and Means",
    "the Tariff Act of 1930",
    "suspend the duty on certain imports",
    "enforce trade agreements",
    "promote exports",
    "strengthen antidumping duties",
  ),
  field(
    "HSJU",
    "Judiciary",
    "the Civil Rights Act of 1964",
    "prohibit discrimination on the basis of sex",
    "protect voting rights",
    "protect the privacy of personal records",
    "protect religious freedom",
  ),
];

const MANNERS = [
  "",
  "",
  "establish a pilot program to ",
  "authorize grants to ",
  "require a plan to ",
  "extend the authority to ",
];
const ENDINGS = [
  "",
  ", and for other purposes",
  ", and for other purposes",
  " over five years",
  " and to report on the results",
];

export function titleIn({ law, aims }: Field, random: Random): string {
  const opening = random() < 0.6 ? `To amend ${law} to` : "To";
  return `${opening} ${oneOf(MANNERS, random)}${oneOf(aims, random)}${oneOf(ENDINGS, random)}.`;
}
