import type { Entry, Store, Sweep } from "@freshcut/core";
import { descendsFrom, isInForce, turnsAfter } from "@freshcut/core/internal";
import { anthropicFormat, responsesFormat } from "@freshcut/providers/internal";
import { type JsonObject, number, object } from "@freshcut/providers/json";

const NO_HEAD = { path: "", headers: {} };
/** A client may send parallel results in another order than it logs them, so any of the last few may have been last. */
const PARALLEL_RESULTS = 20;

/** A sweep that the transcript's latest branch descends from, and the line of its user turn. */
export interface PlacedSweep {
  sweep: Sweep;
  line: number;
}

function entriesOf(record: JsonObject): Entry[] {
  if (record.type === "response_item")
    return responsesFormat.readRequest({ input: [record.payload] }, NO_HEAD).entries;
  if (record.type !== "user" && record.type !== "assistant") return [];
  const message = { ...object(record.message), role: record.type };
  return anthropicFormat.readRequest({ messages: [message] }, NO_HEAD).entries;
}

/** Claude Code resumes from its last message, and each line names its parent. */
function claudeBranch(records: readonly JsonObject[]): number[] {
  const lines = new Map(records.map(({ uuid }, line) => [uuid, line]));
  const branch = new Set<number>();
  let line: number | undefined = records.findLastIndex(
    ({ type, isSidechain }) => (type === "user" || type === "assistant") && !isSidechain,
  );
  while (line !== undefined && !branch.has(line)) {
    branch.add(line);
    line = lines.get(records[line]?.parentUuid ?? null);
  }
  return [...branch].reverse();
}

/** Codex logs a rewind as the number of user turns that it took back. */
function codexBranch(records: readonly JsonObject[]): number[] {
  const branch: number[] = [];
  records.forEach((record, line) => {
    const { type, num_turns: turns } = object(record.payload);
    branch.push(line);
    if (type !== "thread_rolled_back") return;
    const prompts = branch.filter((each) => entriesOf(records[each] ?? {})[0]?.kind === "user");
    const first = prompts.at(-(number(turns) ?? 1));
    if (first !== undefined) branch.length = branch.indexOf(first);
  });
  return branch;
}

/** Finds the sweeps in force on the branch that the agent would resume. `results` are the lines and ids of all results, in order. */
export async function sweepsIn(
  records: readonly JsonObject[],
  isCodex: boolean,
  results: readonly { line: number; id: string }[],
  store: Store,
): Promise<PlacedSweep[]> {
  const stretches: { line: number; entry: Entry }[][] = [];
  for (const line of isCodex ? codexBranch(records) : claudeBranch(records)) {
    for (const entry of entriesOf(records[line] ?? {})) {
      if (entry.kind === "result") stretches.push([]);
      else stretches.at(-1)?.push({ line, entry });
    }
  }

  const turns = stretches
    .filter((stretch) => stretch.some(({ entry }) => entry.kind === "user"))
    .flatMap((stretch) => {
      const before = results.filter(({ line }) => line <= (stretch[0]?.line ?? 0)).slice(-PARALLEL_RESULTS);
      const said = stretch.map(({ entry }) => entry);
      return before
        .flatMap(({ id }) => turnsAfter(id, said))
        .map((turn) => ({ ...turn, line: stretch[turn.index]?.line ?? 0 }));
    });
  const stored = await store.sweeps?.read(turns.map(({ id }) => id));
  return turns.flatMap((turn) => {
    const sweep = stored?.get(turn.id);
    return sweep && isInForce(sweep) && descendsFrom(sweep, turn) ? [{ sweep, line: turn.line }] : [];
  });
}
