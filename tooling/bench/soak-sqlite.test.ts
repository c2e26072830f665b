import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { seededRandom } from "@freshcut/metrics/internal";
import { sqliteStore } from "@freshcut/store";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { times } from "#testing/samples";

const WRITERS = 6;
const SECONDS = Number(process.env.SOAK_SECONDS ?? 60);
const WRITER = fileURLToPath(new URL("soak-writer.ts", import.meta.url));

test("several processes on one SQLite store lose no commit", {
  timeout: (SECONDS + 600) * 1000,
}, async () => {
  const folder = tempFolder();
  const random = seededRandom(1);
  const end = Date.now() + SECONDS * 1000;
  const outputs = [];
  await Promise.all(
    times(WRITERS, async (writer) => {
      for (let life = 0; Date.now() < end; life++) {
        const child = spawn(process.execPath, ["--import", "tsx", WRITER, folder, `w${writer}_${life}`], {
          stdio: ["ignore", "pipe", "inherit"],
        });
        const closed = once(child, "close");
        await once(child.stdout, "readable");
        outputs.push(text(child.stdout));
        await sleep(1000 + random() * 5000);
        child.kill("SIGKILL");
        expect(await closed).toEqual([null, "SIGKILL"]);
      }
    }),
  );

  const lines = (await Promise.all(outputs)).join("").split("\n").slice(0, -1);
  const acknowledged = lines.filter((line) => line !== "refused");
  const store = await sqliteStore(folder);
  const lost = [];
  for (const id of acknowledged) if ((await store.read([id])).get(id)?.text !== id.repeat(500)) lost.push(id);
  await store.close();
  console.log(
    `${WRITERS} processes, ${outputs.length} kills: ${acknowledged.length} commits, ${lines.length - acknowledged.length} refused, ${lost.length} lost`,
  );
  expect(acknowledged.length).toBeGreaterThan(lines.length / 2);
  expect(lost).toEqual([]);
  const db = new Libsql(join(folder, "freshcut.db"));
  expect(db.prepare("PRAGMA integrity_check").all()).toEqual([{ integrity_check: "ok" }]);
  db.close();
});
