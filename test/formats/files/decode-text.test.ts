import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../../../src/formats/files/decode-text.ts";
import { streamOf } from "./scratch.ts";

async function decode(...chunks: Buffer[]): Promise<string> {
  let text = "";
  for await (const piece of decodeText(streamOf(...chunks))) text += piece;
  return text;
}

const TEXT = "Peña’s “fund” – €5";
const WINDOWS_1252 = Buffer.from("Pe\xf1a\x92s \x93fund\x94 \x96 \x805", "latin1");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", WINDOWS_1252],
])("%s is read wherever the chunks divide", async (_, bytes) => {
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(await decode(bytes.subarray(0, cut), bytes.subarray(cut))).toBe(TEXT);
  }
});

test("Windows-1252 whose only accent is its last byte", async () => {
  expect(await decode(Buffer.from("caf"), Buffer.of(0xe9))).toBe("café");
});

test("any UTF-8 survives arriving a byte at a time", async () => {
  const property = fc.asyncProperty(fc.string({ unit: "grapheme" }), async (text) => {
    expect(await decode(...[...Buffer.from(text)].map((byte) => Buffer.of(byte)))).toBe(text);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
