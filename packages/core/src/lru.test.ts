import { expect, test } from "vitest";
import { Lru } from "./lru.ts";

test("it forgets the least recently used entries past its size, and keeps none that is over all of it", () => {
  const lru = new Lru(10, { maxSize: 6, sizeOf: (text) => text.length });
  for (const key of ["a", "b", "c"]) lru.set(key, "xx");
  lru.get("a");
  lru.set("d", "xx");
  lru.set("c", "far too long");
  expect(["a", "b", "c", "d"].map((key) => lru.get(key))).toEqual(["xx", undefined, undefined, "xx"]);
});
