import { expect, test } from "vitest";
import { log, output, recovery, source, times } from "#testing/samples";
import { createPruner, memoryStore } from "../src/index.ts";

const build = output("make", log(600));

test("a receipt's reason lists the steps, whose savings add up", async () => {
  const coloured = log(600).replaceAll("INFO", "\x1b[32mINFO\x1b[0m");
  const { receipt } = await createPruner({ recovery }).admit(output("make", coloured));
  const saved = receipt.steps.reduce((sum, step) => sum + step.savedTokens, 0);
  expect(receipt.steps.map(({ method }) => method)).toEqual(["fold", "select"]);
  expect(receipt.reason.split(", ")).toEqual(receipt.steps.map(({ name }) => name));
  expect(saved).toBe(receipt.source.tokens - receipt.admitted.tokens);
});

test("an output that went on whole because the store failed claims no steps", async () => {
  const store = { ...memoryStore(), commit: () => Promise.reject(new Error("disk full")) };
  const { text, receipt } = await createPruner({ recovery, store }).admit(build);
  expect(text).toBe(build.output);
  expect(receipt).toMatchObject({ status: "kept", reason: "store-failed", steps: [], pointsAt: [] });
  expect(receipt.admitted).toEqual(receipt.source);
});

test("a store that cannot be read is the cause of the error", async () => {
  const cause = new Error("connection lost");
  const store = { ...memoryStore(), read: () => Promise.reject(cause) };
  await expect(createPruner({ recovery, store }).admit(build)).rejects.toMatchObject({
    code: "store-unavailable",
    cause,
  });
});

test("a text file with some code among its log lines is taken for source", async () => {
  const mixed = times(10, () => `${log(30)}\n${source(2)}`).join("\n");
  const kindOf = async (text) => (await createPruner().admit(output("cat notes.txt", text))).receipt.kind;
  expect(await kindOf(log(300))).toBe("log");
  expect(await kindOf(mixed)).toBe("source");
});
