import { InputError, type Place } from "../../errors/input-error.ts";

export function tooLarge(what: string, place: Place): InputError {
  return new InputError(`the workbook ${what}. Save the sheet as CSV, which has no limit.`, place);
}

export function damaged(what: string, place: Place): InputError {
  return new InputError(`the workbook is damaged (${what}). Save it again as .xlsx or CSV.`, place);
}
