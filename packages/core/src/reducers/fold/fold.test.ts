import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { foldStep, roundTrips } from "./fold.ts";
import { jsonTable } from "./json-table.ts";
import { listingGroups } from "./listing-groups.ts";
import { numberPadding } from "./number-padding.ts";
import { searchGroups } from "./search-groups.ts";
import { sparseNumbers } from "./sparse-numbers.ts";
import { terminalCodes } from "./terminal-codes.ts";

const text = fc.stringMatching(/^[a-z][a-z (){}=;]{0,20}$/);
const path = fc.constantFrom("src/a.ts", "src/b-2.ts", "docs/guide/read me.md");
const numbered = (width) =>
  fc
    .tuple(fc.nat(500), fc.array(text, { minLength: 4 }))
    .map(([from, lines]) => lines.map((line, i) => `${String(from + i + 1).padStart(width)}\t${line}`));
const records = fc.array(
  fc.record({ id: fc.integer(), name: fc.string(), extra: fc.jsonValue({ maxDepth: 2 }) }),
  { minLength: 3 },
);

const CASES = [
  [
    searchGroups,
    fc.array(
      fc.tuple(path, fc.nat(999), text).map((row) => row.join(":")),
      { minLength: 4 },
    ),
  ],
  [listingGroups, fc.array(path, { minLength: 4 })],
  [numberPadding, numbered(6)],
  [sparseNumbers, numbered(0)],
  [jsonTable, records.map((rows) => JSON.stringify({ rows }, null, 2).split("\n"))],
];

describe.each(CASES.map(([fold, lines]) => [fold.name, fold, lines]))("%s", (_name, fold, lines) => {
  test("its inverse gives the text back", () => {
    let folded = 0;
    fc.assert(
      fc.property(lines, (given) => {
        expect(roundTrips(fold, given, fold.apply(given))).toBe(true);
        if (foldStep(fold, given)) folded++;
      }),
    );
    expect(folded).toBeGreaterThan(100);
  });

  test("it keeps every word of a text that already looks folded, or declines", () => {
    const words = (all) => new Set(all.join("\n").match(/[a-z]+/g));
    fc.assert(
      fc.property(lines, fc.array(fc.string()), (given, noise) => {
        const mixed = [...fold.apply(given), ...noise, ...given];
        const shown = words(foldStep(fold, mixed)?.lines ?? mixed);
        expect([...words(mixed)].filter((word) => !shown.has(word))).toEqual([]);
      }),
    );
  });
});

test("terminal codes go and the text between them stays", () => {
  const code = fc.constantFrom("\x1b[0m", "\x1b[1;31m", "\x1b[2K", "\x1b]8;;file:///a\x07");
  fc.assert(
    fc.property(fc.array(fc.tuple(code, text)), (parts) => {
      expect(terminalCodes.apply([parts.flat().join("")])).toEqual([
        parts.map(([, words]) => words).join(""),
      ]);
    }),
  );
});

test.each([
  ["dates", "12/1/2026,order 1\r12/2/2026,order 2\r12/3/2026,order 3"],
  ["dates in a web log", "GET 2026/12/01 ok\rGET 2026/12/02 ok\r"],
  ["shares", "north grew 4%\rsouth grew 9%\reast grew 2%"],
])("rows with %s that end in CR are not taken for progress", (_what, rows) => {
  expect(terminalCodes.apply([rows])).toEqual([rows]);
});

test("a counter that is drawn again goes, whatever follows its first word", () => {
  expect(terminalCodes.apply(["\r[1/3] Building a.c\r    \r[2/3] Building b.c\rdone"])).toEqual(["done"]);
});

test("overwritten progress goes, but not an error or a line that ends in CR", () => {
  expect(terminalCodes.apply(["10%\r50%\rerror: at 70%\r100%", "one\rtwo\r"])).toEqual([
    "error: at 70%\r100%",
    "one\rtwo\r",
  ]);
});

test("a JSON table keeps the spelling of numbers", () => {
  const row = '{"n": 9007199254740993, "x": 1.0}';
  expect(jsonTable.apply([`[${row}, ${row}, ${row}]`])[1]).toBe("9007199254740993,1.0");
});
