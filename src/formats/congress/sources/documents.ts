import { z } from "zod";
import { InputError } from "../../../errors/input-error.ts";
import { grouped, quoted } from "../../../errors/wording.ts";
import { MEGABYTE } from "../../tables/limits.ts";
import { MAX_DOCUMENT_MEGABYTES, MAX_DOCUMENT_VALUES } from "./limits.ts";

/** An id, which some files write as a number. */
export const id = z.union([z.string(), z.number().transform(String)]);
export const optionalText = z.string().nullish();
export const listOf = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

/** YAML aliases are refused: the publishers use none, and a few lines of them can stand for gigabytes. */
export async function parseDocument(text: string, format: "JSON" | "YAML", source: string): Promise<unknown> {
  if (text.length > MAX_DOCUMENT_MEGABYTES * MEGABYTE || hasTooManyValues(text)) {
    const limits = `${MAX_DOCUMENT_MEGABYTES} MB or ${grouped(MAX_DOCUMENT_VALUES)} values`;
    throw new InputError(`this ${format} has over ${limits}, which no bill or roster has.`, { source });
  }
  const yaml = format === "YAML" ? await import("js-yaml") : null;
  try {
    return yaml ? yaml.load(text, { maxAliases: 0 }) : JSON.parse(text);
  } catch (error) {
    const [problem] = (error as Error).message.split("\n");
    throw new InputError(`the ${format} cannot be read: ${quoted(problem)}. Download it again.`, { source });
  }
}

function hasTooManyValues(text: string): boolean {
  if (text.length <= MAX_DOCUMENT_VALUES) return false;
  const starts = /[[{,]|[-?:]\s/g;
  let count = 0;
  while (count <= MAX_DOCUMENT_VALUES && starts.test(text)) count++;
  return count > MAX_DOCUMENT_VALUES;
}

export function shaped<T extends z.ZodType>(schema: T, value: unknown, source: string): z.output<T> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(`${quoted(path.join("."))} is not as its publisher writes it. ${message}.`, { source });
}
