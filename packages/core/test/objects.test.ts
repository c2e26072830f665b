import { createPruner, pruneFunctions } from "@freshcut/core";
import { expect, test } from "vitest";

const rows = (from = 0) =>
  Array.from({ length: 60 }, (_, i) => ({
    id: from + i,
    type: "debit",
    merchant: `shop ${i}`,
    cents: i * 7,
  }));
const call = { id: "1", tool: "get_transactions", input: {} };
const fresh = () => createPruner({ recovery: (id) => `call read_original with id ${id}` });
const image = { type: "image" as const, data: "AAAA".repeat(900), mimeType: "image/png", _meta: { a: 1 } };
const block = (text: string) => ({ type: "text" as const, text });

test("an object is admitted as its JSON", async () => {
  const pruner = fresh();
  const { text, receipt, content } = await pruner.admit({ ...call, output: rows() });
  expect([receipt.status, content]).toEqual(["shortened", undefined]);
  expect(text).toBe((await fresh().admit({ ...call, output: JSON.stringify(rows()) })).text);
  expect(JSON.parse(await pruner.recover(receipt.id))).toEqual(rows());
});

test("each text block is shortened, and an image is left alone", async () => {
  const pruner = fresh();
  const texts = [JSON.stringify(rows()), "and then", JSON.stringify(rows(500))];
  const output = [block(texts[0]), image, block(texts[1]), block(texts[2])];
  const before = structuredClone(output);
  const { text, content, receipts } = await pruner.admit({ ...call, output });
  expect(receipts.map(({ status }) => status)).toEqual(["shortened", "kept", "shortened"]);
  expect(content[1]).toBe(image);
  expect(content[3]).toEqual(block(expect.stringContaining(receipts[2].id)));
  expect(text).toBe(content.flatMap((each) => ("text" in each ? each.text : [])).join("\n"));
  expect(await pruner.recover(receipts[2].id)).toBe(texts[2]);
  expect(output).toEqual(before);
  expect((await pruner.admit({ ...call, output: { content: output, isError: false } })).content).toEqual(
    content,
  );
});

test.each([
  [[image], "", [image]],
  [[], "[]", []],
  [{ content: [], structuredContent: { a: 1 } }, '{"a":1}', []],
  [[{ type: "text", text: "hi", sender: 7 }], '[{"type":"text","text":"hi","sender":7}]', undefined],
  [
    { content: [block("hi")], title: "a" },
    '{"content":[{"type":"text","text":"hi"}],"title":"a"}',
    undefined,
  ],
  [null, "null", undefined],
])("output %# loses nothing", async (output, text, content) => {
  const admitted = await fresh().admit({ ...call, output });
  expect([admitted.text, admitted.content, admitted.receipt.status]).toEqual([text, content, "kept"]);
});

test.each([
  [undefined, "Undefined"],
  [new Map([[1, 2]]), "Map"],
  [Promise.resolve("a"), "Promise"],
  [
    {
      total: new (class Money {
        #cents = 5;
        get cents() {
          return this.#cents;
        }
      })(),
    },
    "Money",
  ],
  [{ big: 1n }, "BigInt"],
  [{ user: { roles: new Set(["admin"]) } }, 'its field "roles" is of type Set'],
  [[{ cause: Object.assign(new Error("gone"), { code: 1 }) }], "Error"],
  [{ content: [], structuredContent: { byId: new Map() } }, "Map"],
])("output %#, which JSON cannot hold, is refused with the cause", async (output, cause) => {
  await expect(fresh().admit({ ...call, output })).rejects.toThrow(cause);
});

test("a wrapped function's Map is refused by name, and a date or an instance is JSON", async () => {
  const tools = pruneFunctions({
    map: () => new Map([["a", 1]]),
    order: () => ({
      at: new Date(0),
      url: new URL("https://example.com"),
      total: new (class Money {
        cents = 5;
      })(),
    }),
  });
  await expect(tools.map()).rejects.toThrow("it is of type Map");
  expect(await tools.order()).toBe(
    '{"at":"1970-01-01T00:00:00.000Z","url":"https://example.com/","total":{"cents":5}}',
  );
});
