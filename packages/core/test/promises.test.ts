import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exchange, log, numbered, output, recovery, source, times } from "#testing/samples";
import { createPruner, FreshcutError, memoryStore } from "../src/index.ts";
import { savedTokensOf, sha256 } from "../src/internal.ts";

const textsOf = ({ results }) => results.map(({ decision }) => decision.text);

describe("promise 1: history holds", () => {
  const outputs = [
    ["make", log()],
    ["make check", log(200, { 90: "error: disk full" })],
    ["cat a.ts", source()],
    ["cat -n a.ts", numbered(source())],
    ["true", "ok"],
  ];
  const settings = fc.record({
    profile: fc.constantFrom("cautious", "balanced", "aggressive"),
    shadow: fc.boolean(),
    local: fc.boolean(),
    recovery: fc.constantFrom(recovery, undefined, (id) => `/elsewhere/${id}`),
  });
  const event = fc.oneof(
    { weight: 3, arbitrary: fc.record({ next: fc.constantFrom(...outputs) }) },
    fc.record({ restart: settings }),
    fc.record({ rewind: fc.nat(3) }),
    fc.constant({ retry: true }),
  );

  test("under random retries, rewinds, restarts and changes of settings", async () => {
    let shortened = 0;
    const property = fc.asyncProperty(fc.array(event, { maxLength: 14 }), async (events) => {
      const store = memoryStore();
      const firstSent = new Map();
      let pruner = createPruner({ store, recovery });
      let turns = [];
      for (const [n, { next, restart, rewind }] of events.entries()) {
        if (next) turns = [...turns, exchange(n, ...next)];
        if (rewind) turns = turns.slice(0, -rewind);
        if (restart) pruner = createPruner({ ...restart, store });
        const request = { entries: turns.flat() };
        for (const { results } of await Promise.all([
          pruner.admitRequest(request),
          pruner.admitRequest(request),
        ])) {
          for (const { index, decision } of results) {
            const { id } = request.entries[index];
            if (!firstSent.has(id)) firstSent.set(id, decision.text);
            expect(decision.text).toBe(firstSent.get(id));
          }
        }
      }
      shortened += [...firstSent.values()].filter(Boolean).length;
    });
    await fc.assert(property, { numRuns: 60 });
    expect(shortened).toBeGreaterThan(30);
  });

  test("a result that is already old is kept, also after a rewind makes it last", async () => {
    const pruner = createPruner({ recovery });
    const turns = times(21, (n) => exchange(n, `make t${n}`, log()));
    const texts = textsOf(await pruner.admitRequest({ entries: turns.flat() }));
    expect(texts.map(Boolean)).toEqual([...Array(20).fill(false), true]);
    expect(textsOf(await pruner.admitRequest({ entries: turns[0] }))).toEqual([null]);
  });

  test("two conversations that both use call_1 never get each other's text, or a pointer", async () => {
    const pruner = createPruner({ recovery });
    const [a, b] = await Promise.all(
      ["left", "right"].map((job) => pruner.admit(output("make", log(300, {}, job), "call_1"))),
    );
    expect([a.text.includes("right"), b.text.includes("left")]).toEqual([false, false]);
    const history = exchange(1, "cat a.ts", source());
    expect((await pruner.admit({ ...output("cat ./a.ts", source(), "call_2"), history })).text).toBe(
      source(),
    );
  });

  test("whoever loses a race adopts the winner's whole set", async () => {
    const store = memoryStore();
    const [first, second] = [exchange(1, "make a", log()), exchange(2, "make b", log(200))];
    const entries = [first[0], second[0], first[1], second[1]];
    const rivals = ["a", "b"].map((name) => createPruner({ store, recovery: (id) => `${name}/${id}` }));
    const [a, b] = await Promise.all(rivals.map((pruner) => pruner.admitRequest({ entries })));
    expect(textsOf(a)).toEqual(textsOf(b));
    expect(a.receipts.length + b.receipts.length).toBe(2);
  });
});

describe("promise 2: only result text changes", () => {
  test("the caller's entries are not touched, and only results get a decision", async () => {
    const entries = [{ kind: "user", text: log() }, ...exchange(1, "make", log())];
    const before = structuredClone(entries);
    const { results } = await createPruner({ recovery }).admitRequest({ entries });
    expect(entries).toEqual(before);
    expect(results.map(({ index }) => index)).toEqual([2]);
  });

  test("source with tabs and CRLF, read through the shell, stays byte-identical", async () => {
    const text = `60 a.py\n${times(60, (i) => `\tdef f${i}(x):\treturn x + ${i}\r\n`).join("")}`;
    expect(
      (await createPruner({ recovery }).admit(output("wc -l a.py && sed -n 1,60p a.py", text))).text,
    ).toBe(text);
  });
});

describe("promise 3: nothing is lost", () => {
  test("the original comes back whole or by the lines that a gap names", async () => {
    const pruner = createPruner({ recovery });
    const { text, receipt } = await pruner.admit(output("make", log()));
    const [first, last] = /lines (\d+)-(\d+) omitted/.exec(text).slice(1).map(Number);
    expect(text.split("\n")[0]).toContain(recovery(receipt.id));
    expect(sha256(await pruner.recover(receipt.id))).toBe(receipt.source.sha256);
    expect(await pruner.recover(receipt.id, { lines: [first, last] })).toBe(
      log()
        .split("\n")
        .slice(first - 1, last)
        .join("\n"),
    );
  });

  test("what the agent reads back is never shortened", async () => {
    const pruner = createPruner({ recovery: (id) => `/data/${id}.log` });
    const { receipt } = await pruner.admit(output("make", log()));
    const back = await pruner.admit(output(`cat /data/${receipt.id}.log`, log(), "call_000000000002"));
    expect(back).toMatchObject({ text: log(), receipt: { reason: "recovery", recovers: receipt.id } });
  });

  test("with no route to the original, only folds are used", async () => {
    const coloured = log().replaceAll("INFO", "\x1b[32mINFO\x1b[0m");
    expect((await createPruner().admit(output("make", coloured))).text).toBe(log());
  });
});

describe("promise 4: nothing is invented", () => {
  test("kept lines are the source's, in order, and the gaps account for all the rest", async () => {
    const odd = fc.dictionary(
      fc.nat(299).map(String),
      fc.stringMatching(/^(error: |FAIL |WARN )?[ -Z]{1,40}$/),
      { maxKeys: 8 },
    );
    const property = fc.asyncProperty(odd, async (lines) => {
      const original = log(300, lines).split("\n");
      const { text } = await createPruner({ recovery }).admit(output("make", original.join("\n")));
      const rebuilt = text
        .split("\n")
        .slice(1)
        .flatMap((line) => {
          const [, first, last = first] = /^\[… lines? (\d+)(?:-(\d+))? omitted/.exec(line) ?? [];
          return first ? original.slice(first - 1, Number(last)) : [line];
        });
      expect(rebuilt).toEqual(original);
      for (const line of original) if (/^(error: |FAIL )\S/.test(line)) expect(text).toContain(line);
    });
    await fc.assert(property, { numRuns: 50 });
  });

  test("the exit status, notices and each distinct error survive, and repeats are counted", async () => {
    const odd = {
      50: "stat ./cmd/x: directory not found",
      100: "--- FAIL: TestParse",
      200: "…812 tokens truncated…",
    };
    const repeats = Object.fromEntries(times(13, (n) => [120 + n, "error: no route"]));
    const reminder = "\n\n<system-reminder>\nMind the plan.\n</system-reminder>";
    const { text } = await createPruner({ recovery }).admit(
      output("go test", `Exit code 1\n${log(300, { ...odd, ...repeats })}${reminder}`),
    );
    expect(text.startsWith("Exit code 1\n") && text.endsWith(reminder)).toBe(true);
    for (const line of Object.values(odd)) expect(text).toContain(line);
    expect(text.match(/error: no route/g)).toHaveLength(2);
    expect(text).toContain("11 repeats of an error above");
    expect(text).not.toMatch(/success|passed/i);
  });
});

describe("promise 5: failure costs one saving", () => {
  const failing = (error, landed = false) => {
    const store = memoryStore();
    const state = { isBroken: true };
    const commit = async (batch) => {
      if (!state.isBroken) return store.commit(batch);
      if (landed) await store.commit(batch);
      throw error;
    };
    return { state, store: { ...store, commit } };
  };

  test("a check that throws leaves that output whole, with a receipt, and the next is shortened", async () => {
    const run = ({ call }) => {
      if (call.input.command === "make a") throw new Error("boom");
    };
    const pruner = createPruner({ recovery, checks: [{ name: "mine", run }] });
    expect(await pruner.admit(output("make a", log()))).toMatchObject({
      text: log(),
      receipt: { reason: "failed", failures: [{ problem: "boom" }] },
    });
    expect((await pruner.admit(output("make b", log(), "call_000000000002"))).receipt.status).toBe(
      "shortened",
    );
  });

  test("a failed write sends the original, and keeps to it when the store is back", async () => {
    const { state, store } = failing(new Error("disk full"));
    const pruner = createPruner({ store, recovery });
    expect(await pruner.admit(output("make", log()))).toMatchObject({
      text: log(),
      receipt: { reason: "store-failed" },
    });
    state.isBroken = false;
    await pruner.admit(output("make b", log(), "call_000000000002"));
    expect((await createPruner({ store, recovery }).admit(output("make", log()))).text).toBe(log());
  });

  test("a write that landed although it reported failure is read back and sent", async () => {
    const { store } = failing(new FreshcutError("write-uncertain", "timed out"), true);
    expect((await createPruner({ store, recovery }).admit(output("make", log()))).receipt.status).toBe(
      "shortened",
    );
  });

  test("when the store cannot say, the answer is an error and not a guess", async () => {
    const unreadable = { ...memoryStore(), read: () => Promise.reject(new Error("gone")) };
    for (const store of [unreadable, failing(new FreshcutError("write-uncertain", "timed out")).store]) {
      await expect(createPruner({ store, recovery }).admit(output("make", log()))).rejects.toMatchObject({
        code: "store-unavailable",
      });
    }
  });
});

describe("promise 6: figures are honest", () => {
  const countTokens = (text) => text.length;

  test("a saving is net of the marker, and the steps add up to it", async () => {
    const { text, receipt } = await createPruner({ recovery, countTokens }).admit(output("make", log()));
    expect(savedTokensOf(receipt)).toBe(log().length - text.length);
  });

  test("a text that the marker would make longer is never admitted", async () => {
    const pruner = createPruner({ recovery: (id) => id + "x".repeat(20_000), countTokens });
    expect(await pruner.admit(output("make", log()))).toMatchObject({
      text: log(),
      receipt: { reason: "no-saving", steps: [] },
    });
  });

  test("shadow mode counts its saving apart, and an old result's size stays unknown", async () => {
    const entries = [...exchange(1, "make a", log()), ...exchange(2, "make b", log(200))];
    const { results, receipts } = await createPruner({ recovery, shadow: true }).admitRequest({ entries });
    expect(receipts[0].source.tokens).toBeUndefined();
    expect(results[1].decision).toMatchObject({
      text: null,
      tokens: { saved: 0, shadow: savedTokensOf(receipts[1]) },
    });
    expect(savedTokensOf(receipts[1])).toBeGreaterThan(0);
  });
});
