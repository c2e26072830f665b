// How replay scales, and how it compares with any other command over the same transcripts.
//   npm run bench:replay -- FOLDER [COMMAND...]
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY, measure } from "./measure.ts";

const COPIES = 10;
const [folder, ...rival] = process.argv.slice(2);
if (folder === undefined) throw new Error("Name a folder of transcripts.");

const home = mkdtempSync(join(tmpdir(), "freshcut-bench-"));
try {
  const replay = (path: string) =>
    measure([process.execPath, BINARY, "replay", path, "--json"], { HOME: home });
  for (let copy = 0; copy < COPIES; copy++)
    cpSync(folder, join(home, "copies", String(copy)), { recursive: true });
  const [one, many] = [await replay(folder), await replay(join(home, "copies"))];
  console.log(`one copy: ${(one.ms / 1000).toFixed(1)} s, ${one.megabytes.toFixed(0)} MB`);
  console.log(
    `${COPIES} copies: ${(many.ms / one.ms).toFixed(2)}x the time, ${(many.megabytes / one.megabytes).toFixed(2)}x the memory`,
  );
  if (rival.length > 0) {
    const { ms } = await measure(rival, process.env);
    console.log(`one copy: ${(one.ms / ms).toFixed(2)}x the time of the other command`);
  }
} finally {
  rmSync(home, { recursive: true });
}
