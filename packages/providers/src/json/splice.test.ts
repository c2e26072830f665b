import fc from "fast-check";
import { expect, test } from "vitest";
import { JSON_LIMITS } from "./budget.ts";
import { extentOf } from "./scan.ts";
import { spliceStrings } from "./splice.ts";

const depthOf = (bytes) => extentOf(bytes, JSON_LIMITS).depth;
const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom('"', "\\", '\\"', "\ud800", "]}"));

function pathsToStrings(value, path = []) {
  if (typeof value === "string") return [path];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    pathsToStrings(child, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

test("a splice equals the same edit made on the parsed value, in any spacing", () => {
  const document = fc.tuple(anyText, fc.jsonValue({ stringUnit: "binary" }), fc.dictionary(anyText, anyText));
  fc.assert(
    fc.property(document, fc.constantFrom(0, 2, "\t"), anyText, fc.nat(), (given, space, text, pick) => {
      const before = JSON.stringify(given, null, space);
      // Not JSON.parse: Node 24.16 can mistake one escaped key for another that it parsed before.
      const value = structuredClone(given);
      const edits = pathsToStrings(value)
        .filter((_, i) => (i + pick) % 2 === 0)
        .map((path) => ({ path, text }));
      for (const { path } of edits)
        path.slice(0, -1).reduce((parent, key) => parent[key], value)[path.at(-1)] = text;
      expect(spliceStrings(Buffer.from(before), edits).toString()).toBe(JSON.stringify(value, null, space));
    }),
  );
});

test("spellings that a parse would change stay, and the last of two equal keys is the one edited", () => {
  const around = (text) => `{"2":1.0,"1":9007199254740993,"e":"\\u00e9","t":"first","\\u0074" : ${text}}`;
  expect(spliceStrings(Buffer.from(around('"old"')), [{ path: ["t"], text: "new" }]).toString()).toBe(
    around('"new"'),
  );
});

test("the depth scan ends on any bytes, and counts no more levels than there are brackets", () => {
  const bytes = fc.oneof(fc.uint8Array(), fc.stringMatching(/^[[\]{}"\\,:a1 ]*$/));
  fc.assert(
    fc.property(bytes, (given) => {
      const buffer = Buffer.from(given);
      expect(depthOf(buffer)).toBeLessThanOrEqual(
        buffer.filter((byte) => byte === 0x5b || byte === 0x7b).length,
      );
    }),
  );
  expect(depthOf(Buffer.from('[{"a":["[["]}]'))).toBe(3);
});
