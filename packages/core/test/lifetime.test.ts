import { expect, test } from "vitest";
import { hasExpired } from "../src/cache/expiry.ts";
import { hasLeftCache, longestLateHitMs } from "../src/cache/lifetime.ts";
import { bindsReasoning } from "../src/history/binding.ts";

const HOUR = 3_600_000;

test("a hit after the stated lifetime lengthens it, for that model", () => {
  const request = (cacheRead) => ({
    model: "m",
    cache: { lifetimeMs: HOUR / 2, idleMs: HOUR },
    usage: { input: 100, cacheRead },
  });
  expect(longestLateHitMs("m", [request(90)])).toBe(HOUR);
  const lifetime = { lifetimeMs: HOUR / 2, lateHitMs: HOUR };
  expect([1.9, 2.1].map((hours) => hasExpired(hours * HOUR, lifetime))).toEqual([false, true]);
  expect([longestLateHitMs("m", [request(10)]), longestLateHitMs("other", [request(90)])]).toEqual([0, 0]);
});

test("a cache that nothing is known of has not expired", () => {
  const after = (touch) => hasLeftCache(touch, 2 * HOUR, { lifetimeMs: HOUR });
  expect([after({ at: 0, prompt: {} }), after({ at: 0, cache: { lifetimeMs: HOUR } })]).toEqual([
    false,
    true,
  ]);
});

test("only models that are known not to bind their thinking keep it", () => {
  const old = ["claude-3-7-sonnet", "claude-opus-4-6", "claude-sonnet-5", "claude-fable-5-20260601"];
  const bound = [
    "claude-opus-5-5",
    "anthropic/claude-opus-5.6",
    "claude-fable-5-1-20260901",
    "claude-opus-6",
    "acme",
    undefined,
  ];
  expect([old.filter(bindsReasoning), bound.filter(bindsReasoning)]).toEqual([[], bound]);
});
