import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { ROOT } from "#testing/process";
import { builtProxy } from "#testing/proxy";
import { step } from "#testing/samples";
import { provider } from "#testing/servers";
import { commandLines } from "#testing/surface";
import { post, resultsOf } from "#testing/wire";
import { referencePage } from "../../../tooling/config/reference.ts";
import { dashboardToken } from "../../proxy/src/dashboard/token.ts";
import schema from "../freshcut.schema.json" with { type: "json" };
import { freshcut } from "../src/program.ts";

const FILE = join(ROOT, "tooling/released/surface.txt");
const listed = readFileSync(FILE, "utf8").trim().split("\n");

test("no command, flag or setting was removed, and each is listed (ADD_TO_SURFACE=1 adds new ones)", () => {
  const settings = Object.entries(schema.properties).flatMap(([key, { properties = {} }]) => [
    key,
    ...Object.keys(properties).map((inner) => `${key}.${inner}`),
  ]);
  const found = new Set([...commandLines(freshcut()), ...settings.map((key) => `setting ${key}`)]);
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
  const home = tempFolder();
  const { origin } = await builtProxy(home, upstream.origin, ["--access-token", token, "--recovery", "file"]);
  const headers = { "x-freshcut-token": token, authorization: `Bearer ${dashboardToken(home)}` };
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
