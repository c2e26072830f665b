import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { pipeline } from "node:stream/promises";

export const SUMS_FILE = "SHA256SUMS";
/** Files that come and go while a batch runs. */
const PASSING = /^(?:SHA256SUMS|running|\.writing)$/;

/** Hashes by path, as `sha256sum` writes them. */
export type Sums = Map<string, string>;

export async function hashOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

export async function sumsOf(folder: string): Promise<Sums> {
  const sums: Sums = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(folder, file).replaceAll(sep, "/");
    if (entry.isFile() && !PASSING.test(path)) sums.set(path, await hashOf(file));
  }
  return sums;
}

export function sumsText(sums: Sums): string {
  const lineOf = (path: string): string =>
    /[\\\n]/.test(path)
      ? `\\${sums.get(path)}  ${path.replaceAll("\\", "\\\\").replaceAll("\n", "\\n")}`
      : `${sums.get(path)}  ${path}`;
  return [...sums.keys()]
    .sort()
    .map((path) => `${lineOf(path)}\n`)
    .join("");
}

export async function readSums(folder: string): Promise<Sums> {
  const lines = (await readFile(join(folder, SUMS_FILE), "utf8")).matchAll(/^(\\?)([0-9a-f]{64}) {2}(.+)$/gm);
  const unescaped = (path: string): string =>
    path.replace(/\\(.)/g, (_, sign: string) => (sign === "n" ? "\n" : sign));
  return new Map(
    [...lines].map(([, isEscaped, hash = "", path = ""]) => [isEscaped ? unescaped(path) : path, hash]),
  );
}

/** The sealed files that are missing or changed. */
export function brokenSeals(sealed: Sums, found: Sums): string[] {
  return [...sealed].flatMap(([path, hash]) =>
    found.get(path) === hash ? [] : `${path}: ${found.has(path) ? "its hash differs" : "it is missing"}`,
  );
}
