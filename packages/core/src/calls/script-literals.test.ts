import fc from "fast-check";
import { expect, test } from "vitest";
import { literalsIn, unescapeString } from "./script-literals.ts";

test("unescaping undoes JSON.stringify", () => {
  const character = fc.constantFrom(
    "a",
    "n",
    "u",
    "0",
    "😀",
    '"',
    "\\",
    "\n",
    "\r",
    "\t",
    "\b",
    "\f",
    "\x1b",
  );
  fc.assert(
    fc.property(fc.string({ unit: character }), (text) => {
      expect(unescapeString(JSON.stringify(text).slice(1, -1))).toBe(text);
    }),
  );
});

test.each(["ends in \\", "ends in \\u00"])("an escape that was cut in half stays: %j", (text) => {
  expect(unescapeString(text)).toBe(text);
});

test("a script's strings come with their keys, in any kind of quotes", () => {
  const script = `tools.run({cmd: "echo \\"a\\"", "workdir":'/app', n: 3}); text(\`one\ntwo\`)`;
  expect(literalsIn(script)).toEqual([
    { key: "cmd", value: 'echo "a"' },
    { key: "workdir", value: "/app" },
    { key: undefined, value: "one\ntwo" },
  ]);
});
