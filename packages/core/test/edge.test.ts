import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { log, output, recovery } from "#testing/samples";
import { createPruner } from "../src/index.ts";

test("the built package bundles for a browser, runs on web globals alone, and gives Node's ids", async () => {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "../dist/index.js")],
    bundle: true,
    platform: "browser",
    globalName: "core",
    tsconfigRaw: "{}",
    write: false,
  });
  const core = runInNewContext(`${outputFiles[0].text}; core`, {
    crypto,
    TextEncoder,
    setTimeout,
    clearTimeout,
  });
  for (const text of [log(), `北京 ${log()}`, `half \ud83d ${log()}`]) {
    const [web, node] = await Promise.all(
      [core.createPruner, createPruner].map((make) => make({ recovery }).admit(output("make", text))),
    );
    expect([web.receipt.id, web.text, web.receipt.status]).toEqual([node.receipt.id, node.text, "shortened"]);
  }
});

test("a text with half a surrogate pair keeps the id that stores already have", async () => {
  const { receipt } = await createPruner().admit(output("x", "a\ud83d"));
  expect(receipt.id).toBe("8877d59183635bae8553");
});
