import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { ROOT } from "#testing/process";
import { builtProxy } from "#testing/proxy";
import { step } from "#testing/samples";
import { provider } from "#testing/servers";
import { commandLines, exportLines } from "#testing/surface";
import { post, resultsOf } from "#testing/wire";
import { referencePage } from "../../../tooling/config/reference.ts";
import { publicExports, signatureLines } from "../../../tooling/config/signatures.ts";
import schema from "../freshcut.schema.json" with { type: "json" };
import { freshcut } from "../src/program.ts";

const FILE = join(ROOT, "tooling/released/surface.txt");
const listed = readFileSync(FILE, "utf8").trim().split("\n");
const exported = publicExports(ROOT);
const linesOf = (name) =>
  readFileSync(join(ROOT, "tooling/released", name), "utf8")
    .trim()
    .split("\n");

test("no type has changed since the last release, but for those that widened.txt explains", () => {
  const released = linesOf("signatures.txt");
  const widened = linesOf("widened.txt").filter((line) => line.startsWith("@"));
  const now = signatureLines(exported);
  const nameOf = (line) => /^\S+ [\w.]+/.exec(line)[0];
  const changed = new Set(released.filter((line) => !now.includes(line)).map(nameOf));
  const expected = now.filter((line) => changed.has(nameOf(line)) && !released.includes(line));
  expect(widened.toSorted()).toEqual(expected.toSorted());
  expect([...changed].filter((name) => !widened.some((line) => nameOf(line) === name))).toEqual([]);
});

test("no new signature holds a type of pino or commander", () => {
  const released = linesOf("signatures.txt");
  const added = signatureLines(exported).filter((line) => !released.includes(line));
  expect(added.filter((line) => /\b(?:Logger|Command|Option)\b/.test(line))).toEqual([]);
});

test("no export, command, flag or setting was removed, and each is listed (ADD_TO_SURFACE=1 adds new ones)", () => {
  const settings = Object.entries(schema.properties).flatMap(([key, { properties = {} }]) => [
    key,
    ...Object.keys(properties).map((inner) => `${key}.${inner}`),
  ]);
  const found = new Set([
    ...exportLines(exported),
    ...commandLines(freshcut()),
    ...settings.map((key) => `setting ${key}`),
  ]);
  const known = new Set(process.env.ADD_TO_SURFACE ? [...listed, ...found] : listed);
  if (process.env.ADD_TO_SURFACE)
    writeFileSync(FILE, `${[...known].sort((a, b) => (a < b ? -1 : 1)).join("\n")}\n`);
  expect({
    removed: listed.filter((line) => !line.startsWith("route ") && !found.has(line)),
    unlisted: [...found].filter((line) => !known.has(line)),
  }).toEqual({ removed: [], unlisted: [] });
});

test("the manual's reference is what `npm run reference` writes", () => {
  expect(readFileSync(join(ROOT, "docs/reference.md"), "utf8")).toBe(referencePage());
});

test("each listed route answers", async () => {
  const [upstream, token] = [await provider(), "a-long-shared-token"];
  const { origin } = await builtProxy(tempFolder(), upstream.origin, [
    "--access-token",
    token,
    "--recovery",
    "file",
  ]);
  const headers = { "x-freshcut-token": token };
  await post(origin, [step(1)], { headers });
  const [, id] = /(\w{20})\.txt/.exec(resultsOf(upstream.last().body)[0]);
  const routes = listed.flatMap(
    (line) => /^route (.*)/.exec(line)?.[1].replace("ID", id).replace("TOKEN", token) ?? [],
  );
  const statuses = await Promise.all(
    routes.map(async (route) => (await fetch(origin + route, { headers })).status),
  );
  expect([routes.length > 0, statuses, upstream.requests.length]).toEqual([true, routes.map(() => 200), 1]);
});
