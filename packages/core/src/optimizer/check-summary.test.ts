import { expect, test } from "vitest";
import { evidence } from "#testing/samples";
import { checkSummary } from "./check-summary.ts";

const original =
  `${evidence()}\nlease.conf:7: the holder is alder\n  and it expires after 1,500 seconds\nlease.conf:9: the holder is birch`.split(
    "\n",
  );
const check = (summary, lines = original) => checkSummary(summary.split("\n"), lines, lines);
const lease = "\nlease.conf:7: holder alder, expires after 1500s";

test.each([
  "replica_quorum.log:3: write quorum is 3 of 5",
  "1. Writes need 3 of 5 replicas (replica_quorum.log:3); node_c lags 250ms (replica_quorum.log:90).",
  "- replica_quorum.log:3 and replica_quorum.log:90: quorum 3, and node_c lags",
  "Heartbeats such as 1050 were routine.\nreplica_quorum.log:90: `node_c` is behind",
])("accepts %j", (summary) => {
  expect(check(summary + lease)).toEqual([]);
});

test.each([
  [
    "evidence.txt (source labels replica_quorum.log): line 3: write quorum is 3 of 5",
    /replica_quorum\.log is never cited/,
  ],
  ["replica_quorum.log:300: write quorum is 3 of 5", /replica_quorum\.log:300 is not in the output/],
  ["replica_quorum.log:3: write quorum is 4 of 5", /4 is not in replica_quorum\.log:3/],
  ["replica_quorum.log:90: node_c lags by 90 ms", /90 is not in/],
  [
    "replica_quorum.log:3: node_c lags; replica_quorum.log:90: quorum is 3",
    /node_c is not in replica_quorum\.log:3/,
  ],
  ["replica_quorum.log:3: quorum 3\nlease.conf:7: the holder is birch", /is in lease\.conf:9/],
  ["replica_quorum.log:3: quorum 3\nThe timeout is 7777.", /7777 is not in the output/],
  ["replica_quorum.log:3: quorum 3\nAll tests passed.", /verdict/],
  ["replica_quorum.log:3: quorum 3\n[… lines 4-89 omitted]", /imitates/],
])("rejects %j", (summary, problem) => {
  expect(check(summary + lease).join("\n")).toMatch(problem);
});

test("rejects a line's text under another line's number", () => {
  expect(check("a.ts:497:foo", ["a.ts:476:foo", "a.ts:497:bar"])).toEqual([
    expect.stringContaining("a.ts:476"),
  ]);
});
