import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Libsql from "libsql";
import { describe, expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { findTranscripts } from "../src/index.ts";
import { entriesUpTo, readTranscripts } from "../src/internal.ts";
import { transcriptsIn } from "../src/transcripts/read-transcripts.ts";
import { conversations, jsonl } from "./samples.ts";

const samples = conversations("built 3 targets");
const claude = samples["claude-code"];

async function readFile(file) {
  const found = [];
  for await (const transcript of readTranscripts(file)) found.push(transcript);
  return found;
}
const read = (content) => readFile(join(tempFolder({ t: content }), "t"));
const lastPrompt = ([{ branches }]) => entriesUpTo(branches[0].at(-1).reply.before);

describe.each(Object.entries(samples))("%s", (agent, records) => {
  const text = jsonl(records);
  test.each([
    ["as written", text],
    ["with a byte-order mark, CRLF and blank lines", `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`],
    ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["with a half-written last line", `${text}{"type":"us`],
    ["with an unknown record", `{"type":"from-the-future"}\n${text}`],
  ])("%s", async (_name, content) => {
    const found = await read(content);
    expect(found).toMatchObject([{ agent, branches: [[{}, {}]] }]);
    expect(lastPrompt(found).at(-1)).toMatchObject({
      text: expect.stringContaining("built 3 targets"),
      call: { input: { command: "make all" } },
    });
  });

  test("any value in any field is read or refused, without a crash", () => {
    fc.assert(
      fc.property(fc.nat(60), fc.jsonValue({ maxDepth: 2 }), (at, junk) => {
        let seen = 0;
        const damaged = records.map((record) =>
          JSON.parse(JSON.stringify(record), (key, value) => (key && seen++ === at ? junk : value)),
        );
        try {
          return Array.isArray(transcriptsIn(damaged, "t"));
        } catch (error) {
          return error.message.includes("not the transcript");
        }
      }),
    );
  });
});

describe("Claude Code", () => {
  const turn = (parentUuid, more = {}) => [
    { type: "user", uuid: "u3", parentUuid, message: { content: "Again." }, ...more },
    { type: "assistant", uuid: "a3", parentUuid: "u3", message: { id: "m3", content: "Yes." }, ...more },
  ];
  test("a rewind leaves the later messages out", async () => {
    expect(lastPrompt(await read(jsonl([...claude, ...turn("u1")]))).map(({ text }) => text)).toEqual([
      "Fix the build.",
      "Again.",
    ]);
  });
  test("a compaction starts a new context", async () => {
    const boundary = { type: "system", subtype: "compact_boundary", uuid: "c", parentUuid: null };
    expect(lastPrompt(await read(jsonl([...claude, boundary, ...turn("c")])))).toHaveLength(1);
  });
  test("a sub-agent is a branch", async () => {
    expect(await read(jsonl([...claude, ...turn(null, { isSidechain: true })]))).toMatchObject([
      { branches: [[{}, {}], [{}]] },
    ]);
  });
});

test("opencode's database is read without a write beside it", async () => {
  const folder = tempFolder();
  const db = new Libsql(join(folder, "opencode.db"));
  db.exec(`CREATE TABLE session (id, time_created); INSERT INTO session VALUES ('s1', 0);
    CREATE TABLE message (id, session_id, time_created, data); CREATE TABLE part (id, message_id, session_id, time_created, data)`);
  samples.opencode[0].messages.forEach(({ info, parts }, n) => {
    db.prepare("INSERT INTO message VALUES (?, 's1', ?, ?)").run([`m${n}`, n, JSON.stringify(info)]);
    db.prepare("INSERT INTO part VALUES (?, ?, 's1', ?, ?)").run([
      `p${n}`,
      `m${n}`,
      n,
      JSON.stringify(parts[0]),
    ]);
  });
  db.close();
  expect(lastPrompt(await readFile(join(folder, "opencode.db"))).at(-1).text).toBe("built 3 targets");
  expect(readdirSync(folder)).toEqual(["opencode.db"]);
});

test("with no path, each agent's usual folder is searched", async () => {
  const names = [".claude/projects/p/a.jsonl", ".codex/sessions/2026/b.jsonl"];
  const home = tempFolder({ [names[0]]: "", [names[1]]: "", "other.jsonl": "" });
  expect(await findTranscripts([], { HOME: home })).toEqual(names.map((name) => join(home, name)));
});
