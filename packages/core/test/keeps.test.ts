import { expect, test } from "vitest";
import { output, recovery, times } from "#testing/samples";
import { createPruner } from "../src/index.ts";

const sent = async (command, text) => (await createPruner({ recovery }).admit(output(command, text))).text;
const rows = (count, make) => times(count, make).join("\n");
const diagnostics = rows(
  300,
  (n) => `src/main.c:${n + 1}:3: ${n === 250 ? "error: no member x" : "warning: unused value"}`,
);
const events = rows(20, (n) => JSON.stringify({ user: "u42", n, fields: times(60, (i) => `value ${i}`) }));

test.each([
  ["make 2>&1 | grep -E 'error|warning'", diagnostics],
  ["grep main.c build.log", diagnostics],
  ["go build ./...", rows(60, (n) => `pkg/a.go:${n + 1}:5: undefined: name${n}`)],
  ["grep EU sales.csv", rows(400, (n) => `2024-01-10,EU,${n}`)],
  ["psql -Atc 'select 1' | grep EU", rows(400, (n) => `ORD-2024-${n}|EU|${n}`)],
  ["grep u42 events.jsonl", events],
  ["npm outdated", rows(60, (n) => `package${n}    1.0.${n}   1.2.${n}   2.0.0`)],
  ["pnpm tsx export.ts", rows(200, (n) => `${n}, a, ${n % 37}`)],
  ["make show-config", rows(80, (n) => `  limit_${n}: ${n}`)],
  ["python3 query.py", rows(200, (n) => `2024-01-10 10:00:${10 + (n % 50)} ${n}.5`)],
  ["cat a.sh && git status", rows(90, (n) => `echo "\x1b[3${n % 8}mline ${n}\x1b[0m"`)],
  ["cat fixture.json", JSON.stringify({ exit_code: 0, stdout: rows(200, (n) => `     ${n + 1}\tline`) })],
])("every line of `%s` stays as it is", async (command, text) => {
  expect(await sent(command, text)).toBe(text);
});

const passing = rows(100, (n) => `✓ case ${n} works`);

test("failing tests whose names differ only in a duration all stay", async () => {
  const failing = [25, 75, 125, 175].map((ms) => `✕ times out after ${ms}ms (3 ms)`);
  const text = await sent("npm test", failing.flatMap((line) => [line, passing]).join("\n"));
  expect(failing.filter((line) => !text.includes(line))).toEqual([]);
});

test("the same lint error in another file is no repeat", async () => {
  const text = await sent(
    "npm run lint",
    `${rows(30, (n) => `/app/src/file${n}.ts\n  1:1  error  Unexpected any\n`)}\n${passing}`,
  );
  expect(text.match(/file\d+\.ts\n {2}1:1 {2}error/g)).toHaveLength(30);
});

test("a time stamp stays where the date changes", async () => {
  const nights = rows(15, (day) => `2024-03-${10 + day} 02:00:00 ERROR backup ${day} was refused`);
  const text = await sent(
    "cat app.log",
    `${nights}\n${rows(200, (n) => `2024-03-25 02:00:00 INFO file ${n} copied`)}`,
  );
  expect(text).toContain(nights);
});
