import fc from "fast-check";
import { expect, test } from "vitest";
import { removeMembers, setField } from "./members.ts";

const values = fc.array(
  fc.tuple(fc.oneof(fc.string(), fc.integer(), fc.constant({ a: [1, {}] })), fc.boolean()),
);

test("removing any elements, at two depths, leaves valid JSON with the others", () => {
  const doomed = (list, ...parent) => list.flatMap(([, goes], i) => (goes ? [[...parent, i]] : []));
  const kept = (list) => list.flatMap(([value, goes]) => (goes ? [] : [value]));
  fc.assert(
    fc.property(values, values, fc.constantFrom(0, 2), (inner, outer, indent) => {
      const all = [[inner.map(([value]) => value), false], ...outer];
      const bytes = Buffer.from(JSON.stringify({ list: all.map(([value]) => value) }, null, indent));
      const left = removeMembers(bytes, [...doomed(inner, "list", 0), ...doomed(all, "list")]);
      expect(JSON.parse(left)).toEqual({ list: [kept(inner), ...kept(outer)] });
    }),
  );
});

test.each([
  ['{ "a": 1.0, "n": 5 }', '{ "a": 1.0, "n":0 }'],
  ['{"a": {"n": 5}}', '{"a": {"n": 5},"n":0}'],
  ["{}", '{"n":0}'],
])("setting a field of %s changes no other byte", (given, expected) => {
  expect(String(setField(Buffer.from(given), "n", 0))).toBe(expected);
});
