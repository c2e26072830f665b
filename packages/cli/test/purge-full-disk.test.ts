import { spawnSync } from "node:child_process";
import { createPruner } from "@freshcut/core";
import { sqliteStore } from "@freshcut/store";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { BINARY } from "#testing/process";
import { log, output } from "#testing/samples";

const ON_FULL_DISK = `mount -t tmpfs -o size=4m tmpfs "$FRESHCUT_HOME" && cd "$FRESHCUT_HOME" &&
  cp -r "$0/freshcut.db" "$0/originals" . && ! cat /dev/zero > filler 2> /dev/null &&
  "$@" && ! grep -rl canary . && head -c 50000 /dev/zero > room`;

test.skipIf(spawnSync("unshare", ["-rm", "true"]).status !== 0).each(["--max-size 0", "--everything --yes"])(
  "purge %s frees a disk with no room left (needs unshare)",
  async (flags) => {
    const source = tempFolder();
    const store = await sqliteStore(source);
    for (let n = 0; n < 12; n++) {
      const text = log(600 + n).replace(/^((?:.*\n){300}.*)/, "$1 canary");
      await createPruner({ store, recovery: (id) => store.pathOf(id) }).admit(output("make", text));
    }
    await store.close();
    const home = tempFolder();
    const script = ON_FULL_DISK.replace(
      "canary .",
      `canary ${flags.includes("everything") ? "." : "originals"}`,
    );
    const purge = [process.execPath, BINARY, "purge", ...flags.split(" ")];
    const env = { PATH: process.env.PATH, HOME: home, FRESHCUT_HOME: home };
    expect(
      spawnSync("unshare", ["-rm", "sh", "-c", script, source, ...purge], { env, encoding: "utf8" }),
    ).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringContaining("Removed 12 original"),
    });
  },
);
