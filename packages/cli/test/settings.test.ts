import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { ROOT } from "#testing/process";
import { loadSettings } from "../src/index.ts";
import { policyOptions } from "../src/pruner-options.ts";
import { settingsJsonSchema } from "../src/settings/json-schema.ts";

function load({ user = {}, project = {}, env = {}, flags = {} }) {
  const [FRESHCUT_HOME, cwd] = [user, project].map((values) =>
    tempFolder({ "freshcut.config.json": `\ufeff${JSON.stringify(values)}` }),
  );
  return loadSettings(flags, { env: { FRESHCUT_HOME, ...env }, cwd });
}

test("flags beat variables, which beat the project's file, which beats the user's", () => {
  const layers = Object.entries({
    user: { floorTokens: 1 },
    project: { floorTokens: 2 },
    env: { FRESHCUT_FLOOR_TOKENS: "3" },
    flags: { floorTokens: "4" },
  });
  expect([1, 2, 3, 4].map((count) => load(Object.fromEntries(layers.slice(0, count))).floorTokens)).toEqual([
    1, 2, 3, 4,
  ]);
});

test("exclusions add up", () => {
  expect(
    load({ user: { exclude: { paths: ["a"] } }, project: { exclude: { paths: ["b"] } } }).exclude.paths,
  ).toEqual(["a", "b"]);
});

test("an unknown key suggests the nearest", () => {
  expect(() => load({ user: { profle: "cautious" } })).toThrow('Did you mean "profile"?');
  expect(() => load({ user: { exclude: { command: [] } } })).toThrow('Did you mean "commands"?');
});

test.each([
  { upstream: "http://127.0.0.1:1" },
  { optimizer: "openai:m" },
  { optimizerUrl: "http://127.0.0.1:1" },
  { store: "x" },
  { host: "0.0.0.0" },
  { plugins: ["x.js"] },
])("a project's file cannot set %j", (project) =>
  expect(() => load({ project })).toThrow(/may only tune the policy/),
);

test("the published schema is current (npm run schema)", () => {
  expect(JSON.parse(readFileSync(join(ROOT, "apps/freshcut/freshcut.schema.json"), "utf8"))).toEqual(
    settingsJsonSchema(),
  );
});

test("rules for tools add up from both files, and reach the pruner", () => {
  const user = { tools: { a: { kind: "data" }, b: { kind: "log" } } };
  const project = { tools: { b: { profile: "cautious" } } };
  expect(policyOptions(load({ user, project })).tools).toEqual({
    a: { kind: "data" },
    b: { profile: "cautious" },
  });
  expect(() => load({ project: { tools: { a: { knid: "data" } } } })).toThrow(/tools\.a\.knid.*"kind"/);
});

test("pages become text unless the local reducers are off", () => {
  const names = (flags) => policyOptions(load({ flags })).reducers.map(({ name }) => name);
  expect([names({}), names({ local: false })]).toEqual([["page-text"], []]);
});
