import { type JsonPath, locate, type Member, membersAt } from "./scan.ts";
import { applyCuts, type Cut, type Edit } from "./splice.ts";

/** Each member goes with the comma after it, or where no member stays after it, with the comma before it. */
function cutsFor(members: readonly Member[], keys: ReadonlySet<unknown>): Cut[] {
  const lastKept = members.findLastIndex(({ key }) => !keys.has(key));
  return members.flatMap(({ key, start, end }, i) => {
    if (!keys.has(key)) return [];
    if (i < lastKept) return { start, end: members[i + 1]?.start ?? end, text: "" };
    return { start: members[i - 1]?.end ?? start, end, text: "" };
  });
}

/** Removes elements and fields from a JSON document, and leaves every other byte as it was. No path may lie within another. */
export function removeMembers(bytes: Buffer, paths: readonly JsonPath[]): Buffer {
  if (paths.length === 0) return bytes;
  const parents = new Map<string, { path: JsonPath; keys: Set<unknown> }>();
  for (const path of paths) {
    const name = JSON.stringify(path.slice(0, -1));
    const parent = parents.get(name) ?? { path: path.slice(0, -1), keys: new Set() };
    parent.keys.add(path.at(-1));
    parents.set(name, parent);
  }
  const found = [...parents.values()];
  const spans = locate(
    bytes,
    found.map(({ path }) => path),
  );
  const cuts = found.flatMap(({ keys }, i) => (spans[i] ? cutsFor(membersAt(bytes, spans[i][0]), keys) : []));
  return applyCuts(bytes, cuts);
}

/** Replaces each value with a text, and gives its field another key. An element of an array has no key to change. */
export function replaceMembers(bytes: Buffer, edits: readonly (Edit & { key: string })[]): Buffer {
  if (edits.length === 0) return bytes;
  const parents = locate(
    bytes,
    edits.map(({ path }) => path.slice(0, -1)),
  );
  const membersByParent = new Map<number, Map<unknown, Member>>();
  const cuts = edits.map(({ path, key, text }, i) => {
    const start = parents[i]?.[0] ?? bytes.length;
    const members =
      membersByParent.get(start) ?? new Map(membersAt(bytes, start).map((member) => [member.key, member]));
    membersByParent.set(start, members);
    const member = members.get(path.at(-1));
    if (!member) throw new Error(`There is no value at ${JSON.stringify(path)}.`);
    const label = typeof member.key === "string" ? `${JSON.stringify(key)}:` : "";
    return { ...member, text: label + JSON.stringify(text) };
  });
  return applyCuts(bytes, cuts);
}

/** Sets one field of a JSON document's outer object, and leaves every other byte as it was. */
export function setField(bytes: Buffer, key: string, value: unknown): Buffer {
  const open = bytes.indexOf("{");
  const members = membersAt(bytes, open);
  const text = `${JSON.stringify(key)}:${JSON.stringify(value)}`;
  const old = members.findLast((member) => member.key === key);
  if (old) return applyCuts(bytes, [{ ...old, text }]);
  const end = members.at(-1)?.end ?? open + 1;
  return applyCuts(bytes, [{ start: end, end, text: members.length > 0 ? `,${text}` : text }]);
}

export function setFields(bytes: Buffer, fields: Record<string, unknown>): Buffer {
  return Object.entries(fields).reduce((edited, [key, value]) => setField(edited, key, value), bytes);
}

/** Removes and inserts elements of the array at `path`. Each element that stays keeps its bytes. */
export function spliceElements(
  bytes: Buffer,
  path: JsonPath,
  removed: ReadonlySet<number>,
  added: readonly { before: number; json: string }[],
): Buffer {
  const [span] = locate(bytes, [path]);
  if (!span || bytes[span[0]] !== 0x5b) throw new Error(`There is no array at ${JSON.stringify(path)}.`);
  const members = membersAt(bytes, span[0]);
  const places = added.map(({ before }) => before).filter((before) => before !== members.length);
  const stray = [...removed, ...places].find((index) => !members[index]);
  if (stray !== undefined)
    throw new RangeError(`The array at ${JSON.stringify(path)} has no element ${stray}.`);

  const kept = members.flatMap(({ start, end }, index) =>
    removed.has(index) ? [] : { place: index, json: bytes.subarray(start, end) },
  );
  const inserted = added.map(({ before, json }) => ({ place: before, json: Buffer.from(json) }));
  const elements = [...inserted, ...kept].toSorted((a, b) => a.place - b.place);
  const comma = Buffer.from(",");
  const inside = elements.flatMap(({ json }, i) => (i === 0 ? [json] : [comma, json]));
  return Buffer.concat([bytes.subarray(0, span[0] + 1), ...inside, bytes.subarray(span[1] - 1)]);
}
