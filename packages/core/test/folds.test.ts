import { expect, test } from "vitest";
import { numbered, output, recovery, source, times } from "#testing/samples";
import { createPruner } from "../src/index.ts";

const rows = (make) => times(60, make).join("\n");
const sent = async (command, text, options = {}) =>
  (await createPruner({ recovery, ...options }).admit(output(command, text))).text;

const red = (text) => `\x1b[31m${text}\x1b[0m`;
const colouredMatches = rows((n) => `notes/a.md:${n + 1}:the ${red("word")} of day ${n}`);
const colouredProse = rows((n) => `The ${red("word")} of day ${n}.`);

test.each([
  ["grep -rn word notes", colouredMatches],
  ["cat notes/a.md", colouredProse],
  ["cat notes/a.md; ls", colouredProse],
])("colour codes that `%s` quotes from a file stay", async (command, text) => {
  expect(await sent(command, text)).toContain(red("word"));
});

test.each([
  ["grep -rn --color=always word notes", colouredMatches],
  ["ls notes", rows((n) => red(`day-${n}.md`))],
])("colour codes that `%s` adds go", async (command, text) => {
  expect(await sent(command, text)).not.toContain("\x1b");
});

test("under aggressive, each match of a search keeps its line number", async () => {
  const matches = rows((n) => `${n + 1001}\tconst scale${n} = ${n};`);
  expect(await sent("grep scale numbered.ts", matches, { profile: "aggressive" })).toBe(matches);
});

test("under balanced, each line of source keeps its number", async () => {
  expect(await sent("cat -n a.ts", numbered(source()))).toBe(numbered(source()));
});

test.each(["grep -rn unused src && make", "grep -n unused build.log"])(
  "the file:line labels of `%s` stay whole",
  async (command) => {
    const labelled = rows((n) => `src/deep/folder/main.c:${n + 1}: unused value ${n}`);
    expect(await sent(command, labelled)).toBe(labelled);
  },
);

test("JSON from a command is folded, and a JSON file that the agent may edit is not", async () => {
  const records = times(60, (id) => ({ id, name: `user ${id}` }));
  const json = JSON.stringify(records, null, 2);
  expect((await sent("./export", json)).length).toBeLessThan(json.length / 2);
  expect(await sent("cat users.json", json)).toBe(json);
});

test("spelled-out colour codes stay in a file that is no log", async () => {
  const script = rows((n) => `echo "^[[31mline ${n}^[[0m"`);
  expect(await sent("cat colours.sh", script)).toBe(script);
});
