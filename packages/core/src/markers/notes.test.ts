import { expect, test } from "vitest";
import { clipNote, gapNote, notesIn, pointerNote, readClips, readNote, repeatNote } from "./notes.ts";

test.each([
  [gapNote(11, 423, true, ["412 passing [tests]"]), { kind: "gap", first: 12, count: 412 }],
  [gapNote(4, 5, true, []), { kind: "gap", first: 5, count: 1 }],
  [gapNote(4, 9, false, []), { kind: "gap", count: 5 }],
  [pointerNote(35, "92-126", "same as in the 1st read of a.ts above"), { kind: "pointer", count: 35 }],
  [repeatNote(7, undefined), { kind: "repeat", count: 7 }],
])("%s is read as it was written", (line, meaning) => {
  expect(readNote(line)).toEqual(meaning);
  expect(notesIn(`before ${line} after`)).toEqual([line]);
});

test("a clipped line gives its pieces, and a line of the user's is no note", () => {
  expect(readClips(`ab${clipNote(900)}cd`)).toEqual(["ab", 900, "cd"]);
  expect(readNote("[... 5 lines omitted]")).toBeUndefined();
});
