// Rewrites the built-in price list: `npm run prices`, or `npm run prices -- VERSION` for one release of the catalogue.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { listingsIn } from "./catalogue.ts";

const CATALOGUE = "@earendil-works/pi-ai";
const VENDORS = ["anthropic", "openai", "google"];
/** The catalogue lists this model at a Flash model's rates, so its price is left to genai-prices. */
const LEFT_OUT = new Set(["gemini-2.5-pro"]);
const RATES_FILE = new URL("../../packages/metrics/src/rates.json", import.meta.url);

const folder = mkdtempSync(join(tmpdir(), "freshcut-prices-"));
const run = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd: folder, encoding: "utf8" }).trim();
const dataFile = (name: string): unknown =>
  JSON.parse(readFileSync(join(folder, "package/dist/providers/data", `${name}.json`), "utf8"));

try {
  // The exact version, since npm otherwise picks an old release that suits the running Node.
  const version = process.argv[2] ?? run("npm", "view", CATALOGUE, "dist-tags.latest");
  run("tar", "-xzf", run("npm", "pack", "--silent", `${CATALOGUE}@${version}`));
  const { generatedAt } = z.object({ generatedAt: z.iso.datetime() }).parse(dataFile(".manifest"));
  const listings = VENDORS.flatMap((vendor) => listingsIn(dataFile(vendor), vendor)).filter(
    ([model]) => !LEFT_OUT.has(model),
  );
  const rates = {
    asOf: generatedAt.slice(0, 10),
    source: `The catalogue of ${CATALOGUE} ${version} (MIT). Written by \`npm run prices\`.`,
    models: Object.fromEntries(listings),
  };
  writeFileSync(RATES_FILE, `${JSON.stringify(rates, null, 2)}\n`);
  console.log(`${listings.length} models from ${CATALOGUE} ${version}.`);
} finally {
  rmSync(folder, { recursive: true });
}
