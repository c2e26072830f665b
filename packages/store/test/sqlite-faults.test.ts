import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { createPruner } from "@freshcut/core";
import Libsql from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { filesUnder, tempFolder } from "#testing/folders";
import { log, output } from "#testing/samples";
import { sqliteStore } from "../src/index.ts";
import { openSqlite } from "../src/sqlite-database.ts";

async function open(folder = tempFolder()) {
  const store = await sqliteStore(folder);
  onTestFinished(() => store.close());
  const admit = (text = log()) => createPruner({ store, recovery: store.pathOf }).admit(output("make", text));
  const connect = (name = "freshcut.db") => {
    const other = new Libsql(join(folder, name));
    onTestFinished(() => other.close());
    return other;
  };
  return { store, folder, admit, connect };
}

/** Makes each look at the clock find it `stepMs` later, so that a wait is counted and not sat through. */
function hurryClock(stepMs) {
  let now = Date.now();
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += stepMs));
  onTestFinished(() => clock.mockRestore());
}

test("nothing is written or checkpointed while another process has its turn", async () => {
  const { store, folder, admit, connect } = await open();
  await admit();
  const sizes = () => ["freshcut.db", "freshcut.db-wal"].map((name) => statSync(join(folder, name)).size);
  const before = sizes();
  connect("freshcut.db-lock").exec("BEGIN IMMEDIATE");
  hurryClock(500);
  expect((await admit(log(400))).receipt.reason).toBe("store-failed");
  await expect(store.claim("id", "owner", 1)).rejects.toThrow(/locked/);
  await expect(store.purge({})).rejects.toThrow(/locked/);
  await (await sqliteStore(folder)).close();
  expect(sizes()).toEqual(before);
});

test("commits ask macOS to empty the drive's cache", async () => {
  const folder = tempFolder();
  const db = await openSqlite(join(folder, "db"), { verify: false, lockFile: join(folder, "lock") });
  onTestFinished(() => db.close());
  expect(await db.query({ sql: "PRAGMA fullfsync" })).toEqual([{ fullfsync: 1 }]);
});

test("a purge that a reader keeps from the log says so, and the next one finishes it", async () => {
  const { store, folder, admit, connect } = await open();
  await admit(log(300, { 150: "INFO canary" }));
  const holders = () => filesUnder(folder).filter((file) => readFileSync(file).includes("canary"));
  const reader = connect();
  reader.exec("BEGIN; SELECT count(*) FROM freshcut_originals");
  hurryClock(500);
  await expect(store.purge({ maxBytes: 0 })).rejects.toThrow(/may still be in .*-wal.*purge again/);
  reader.exec("ROLLBACK");
  expect(statSync(join(folder, "freshcut.db-wal")).size).toBeGreaterThan(0);
  await store.purge({ maxBytes: 0 });
  expect(statSync(join(folder, "freshcut.db-wal")).size).toBe(0);
  await store.erase();
  expect(holders()).toEqual([]);
});

test.each(["", "freshcut.db-wal", "freshcut.db-lock"])(
  "once home/%s is deleted and made anew, nothing more is shortened, and history holds",
  async (name) => {
    const { store, folder, admit } = await open();
    const first = await admit();
    rmSync(join(folder, name), { recursive: true });
    if (name !== "freshcut.db-wal") await open(folder);
    const files = filesUnder(folder);
    expect((await admit(log(400))).text).toBe(log(400));
    expect((await store.read([first.receipt.id])).get(first.receipt.id).text).toBe(first.text);
    expect(filesUnder(folder)).toEqual(files);
    await expect(store.check()).rejects.toThrow(/deleted or replaced/);
  },
);

test("a held write lock is waited for once, and again only after it was released", async () => {
  const { store, connect } = await open();
  const other = connect();
  hurryClock(100);
  async function waited() {
    const start = Date.now();
    await expect(store.release("id", "owner")).rejects.toThrow(/locked/);
    return Date.now() - start > 1000;
  }
  other.exec("BEGIN IMMEDIATE");
  expect([await waited(), await waited()]).toEqual([true, false]);
  other.exec("ROLLBACK");
  await store.release("id", "owner");
  other.exec("BEGIN IMMEDIATE");
  expect(await waited()).toBe(true);
});

test("a newer replica's names and fields are read, and survive a rewrite", async () => {
  const { store, admit, connect } = await open();
  const { receipt } = await admit();
  const steps = [{ name: "new", method: "transcribe", savedTokens: 1, more: 1 }];
  const newer = { ...receipt, kind: "image", status: "swept", steps, more: 1 };
  connect()
    .prepare("UPDATE freshcut_receipts SET body = ?")
    .run([JSON.stringify(newer)]);
  expect(await store.list("receipts", { limit: 9 })).toEqual([newer]);

  const split = { fresh: 0, old: 0, more: 1 };
  const request = {
    v: 1,
    id: "r",
    at: 1,
    conversation: "c",
    branch: "b",
    next: "merged",
    more: 1,
    saved: split,
    recovered: split,
    shadow: split,
    usage: { input: 1, more: 1 },
    decided: { results: 0, shortened: 0, more: 1 },
  };
  await store.save("requests", request);
  await store.save("requests", await store.get("requests", "r"));
  expect(await store.get("requests", "r")).toEqual(request);
});
