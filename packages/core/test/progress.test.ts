import { expect, test } from "vitest";
import { log, output, recovery, times } from "#testing/samples";
import { createPruner } from "../src/index.ts";

const drawn = (make) => times(80, (i) => make(i + 1)).join("\r");
const sent = async (text, options) =>
  (await createPruner(options).admit(output("npm run export", `${log(5)}\n${text}\n`))).text;

test.each([
  ["shares of stores", drawn((n) => `Store ${n},Q1,10%`)],
  ["rising shares", drawn((n) => `Store ${n} sold ${n}%`)],
  ["a series with one label", drawn((n) => `Growth ${n}%`)],
  ["rows whose first word is also a verb", drawn((n) => `Building ${n} occupied ${n}%`)],
  ["fields after such a word", drawn((n) => `Loading,${n}%,${n * 7}`)],
  ["other words after such a word", drawn((n) => `Reading ${n}% ${n % 2 ? "north" : "south"}`)],
  ["readings that are numbered", drawn((n) => `Reading ${n}/80: ${20 + (n % 7)}.5 C`)],
  ["buildings that are numbered", drawn((n) => `Building ${n}/80 rent 1000 tenant T${n}`)],
  ["an HL7 message", drawn((n) => `OBX|${n}|NM|2708-6^Oxygen saturation||${n}%|95-100|N`)],
  ["dates", drawn((n) => `Processing 12/${n}/2026`)],
  ["scores", drawn((n) => `Player scored ${n}/80`)],
  ["a bar chart", drawn((n) => `[#####     ] ${(n * 37) % 100}%`.replace(/^/, `Shop ${n} `))],
])("%s that end in CR all stay", async (_what, rows) => {
  expect(await sent(rows)).toContain(rows);
  expect(await sent(rows, { recovery })).toContain(rows);
});

test.each([
  [(n) => `Receiving objects: ${n}% (${n}/80), ${n}.20 MiB | 2.1 MiB/s`],
  [(n) => `[${n}/80] Building C object src/part${n}.o`],
  [(n) => `${n}%|${"█".repeat(n / 8).padEnd(10)}| ${n}/80 [00:01<00:09, 9.1it/s]`.padStart(4)],
  [(n) => `[${"=".repeat(n / 8).padEnd(10)}] ${n}%`],
  [(n) => `${"⠋⠙⠹⠸"[n % 4]} Waiting for the database`],
])("progress keeps its last state and counts the others, with no marker too", async (make) => {
  const text = await sent(drawn(make));
  expect(text).toBe(`${log(5)}\n${make(80)} [… 79 earlier updates of this line]\n`);
});

test("the marker does not say that nothing was left out, and an error among the updates stays", async () => {
  const text = await sent(
    drawn((n) => (n === 40 ? "error: retrying at 39%" : `Downloading ${n}%`)),
    { recovery },
  );
  expect(text).toMatch(/^\[freshcut: overwritten progress not shown;/);
  expect(text).toContain("Downloading 39% [… 38 earlier updates of this line]\rerror: retrying at 39%\r");
});
