import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createPruner } from "@freshcut/core";
import { storeConformance, sweepConformance } from "@freshcut/core/conformance";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { filesUnder, tempFolder } from "#testing/folders";
import { log, output } from "#testing/samples";
import { testSizeCap } from "#testing/size-cap";
import { sqliteStore } from "../src/index.ts";

async function open(folder = tempFolder()) {
  const store = await sqliteStore(folder);
  onTestFinished(() => store.close());
  return store;
}

async function used(folder) {
  const store = await sqliteStore(folder);
  const admitted = await createPruner({ store, recovery: store.pathOf }).admit(output("make", log()));
  await store.close();
  return admitted;
}

describe("conformance", () => {
  for (const { name, run } of [...storeConformance(open), ...sweepConformance(open)]) test(name, run);
});

testSizeCap(() => open());

test("the marker names a file that holds the original, and the decision outlives the process", async () => {
  const folder = tempFolder();
  const { text } = await used(folder);
  expect(readFileSync(/(\/\S+\.txt)/.exec(text)[1], "utf8")).toBe(log());
  expect((await createPruner({ store: await open(folder) }).admit(output("make", log()))).text).toBe(text);
});

test("folders are 0700 and files 0600, whatever the umask", async () => {
  const folder = join(tempFolder(), "state");
  const umask = process.umask(0);
  const store = await open(folder);
  await createPruner({ store, recovery: store.pathOf }).admit(output("make", log()));
  process.umask(umask);
  const modeOf = (path) => statSync(path).mode & 0o777;
  expect([folder, store.originals].map(modeOf)).toEqual([0o700, 0o700]);
  expect(new Set(filesUnder(folder).map(modeOf))).toEqual(new Set([0o600]));
});

test("where the original cannot be written, the output goes on whole with no marker", async () => {
  const folder = tempFolder({ originals: "a file in the folder's place" });
  expect(await used(folder)).toMatchObject({ text: log(), receipt: { reason: "store-failed" } });
});

test("a corrupt database is refused, and left as it is", async () => {
  const folder = tempFolder({ "freshcut.db": "not a database".repeat(100) });
  await expect(sqliteStore(folder)).rejects.toThrow(/freshcut\.db.*Restore it/);
  expect(readFileSync(join(folder, "freshcut.db"), "utf8")).toBe("not a database".repeat(100));
});

test("an emptied database beside originals is refused", async () => {
  const folder = tempFolder();
  await used(folder);
  for (const file of filesUnder(folder)) if (file.includes("freshcut.db")) rmSync(file);
  writeFileSync(join(folder, "freshcut.db"), "");
  await expect(sqliteStore(folder)).rejects.toThrow(/decisions were lost/);
});

test("a store from a newer version is refused", async () => {
  const folder = tempFolder();
  new Libsql(join(folder, "freshcut.db")).exec("PRAGMA user_version = 99");
  await expect(sqliteStore(folder)).rejects.toThrow(/newer Freshcut.*Upgrade/);
});

test("a copy of a store purges its own files, and not the first one's", async () => {
  const [first, second] = [tempFolder(), tempFolder()];
  const { receipt } = await used(first);
  cpSync(first, second, { recursive: true });
  await (await open(second)).purge({ maxBytes: 0 });
  const [kept, purged] = [first, second].map((folder) =>
    readFileSync(join(folder, "originals", `${receipt.id}.txt`), "utf8"),
  );
  expect([kept, purged]).toEqual([log(), expect.stringContaining("purged")]);
});

test("nothing is shortened once the database has been deleted", async () => {
  const folder = tempFolder();
  const store = await open(folder);
  rmSync(join(folder, "freshcut.db"));
  expect((await createPruner({ store, recovery: store.pathOf }).admit(output("make", log()))).text).toBe(
    log(),
  );
});

test("a write that waited for another process's lock holds none afterwards, and spoils no commit", async () => {
  const folder = tempFolder();
  const store = await open(folder);
  const other = new Libsql(join(folder, "freshcut.db"));
  onTestFinished(() => other.close());
  other.exec("BEGIN IMMEDIATE");
  const claimed = store.claim("id", "owner", 60_000);
  other.exec("ROLLBACK");
  expect(await claimed).toBe(true);
  other.exec("BEGIN IMMEDIATE; ROLLBACK");
  const { receipt } = await createPruner({ store, recovery: store.pathOf }).admit(output("make", log()));
  expect(receipt.status).toBe("shortened");
});
