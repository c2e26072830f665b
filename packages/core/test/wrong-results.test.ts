import { expect, test } from "vitest";
import { exchange, log, output, recovery, source } from "#testing/samples";
import { createPruner } from "../src/index.ts";
import { KEYS } from "../src/secrets/keys.ts";
import { NAMED_VALUES } from "../src/secrets/named-values.ts";
import { maskCredentials } from "../src/secrets/secrets.ts";

const receiptFor = async (command, options = {}, text = log()) =>
  (await createPruner({ recovery, ...options }).admit(output(command, text))).receipt;

test.each([
  ...Object.values({ ...KEYS, ...NAMED_VALUES }).map(({ example }) => example),
  "echo password = hunter2",
  'curl -H "Authorization: Bearer hunter2" https://api.example',
  "curl 'https://api.example/v1?api_key=hunter2&page=2'",
  `curl -d '{"password": "my hunter2"}'`,
  "docker login -u app -p hunter2",
  "export AWS_SECRET_ACCESS_KEY='a hunter2'",
])("the credential in `%s` is not on the receipt", async (command) => {
  const receipt = await receiptFor(command);
  expect([receipt.label.includes("***"), /hunter2/i.test(JSON.stringify(receipt))]).toEqual([true, false]);
});

test.each([
  'curl -H "Authorization: Bearer $TOKEN" http://localhost:8080/a@b',
  "rg -n token src && mkdir -p out",
  "docker run -u 1000:1000 -p 80:80 app --max-tokens 100",
])("`%s` holds no credential, and stays as it is", (command) => {
  expect(maskCredentials(command)).toBe(command);
});

test("a pointer does not quote a credential", async () => {
  const history = exchange(1, "TOKEN=hunter2 ./generate", source());
  const { text } = await createPruner({ recovery }).admit({ ...output("cat a.ts", source()), history });
  expect([text.includes("TOKEN=***"), text.includes("hunter2")]).toEqual([true, false]);
});

test.each(["ls -R assets/originals/", "docker logs 0123456789abcdef0123"])(
  "`%s` is no recovery",
  async (command) => {
    expect((await receiptFor(command)).reason).not.toBe("recovery");
  },
);

test("a search of the folder that markers name is a recovery, however its start is spelled", async () => {
  const options = { recovery: (id) => `/home/me/state/kept/${id}.txt` };
  expect((await receiptFor("grep -r job ~/state/kept", options)).reason).toBe("recovery");
});

test("text that is already shortened gets no second marker", async () => {
  const marker = `[freshcut shortened this; source intact; original: ${recovery("a".repeat(20))}]`;
  expect((await receiptFor("make | freshcut prune", {}, `${marker}\n${log()}`)).reason).toBe(
    "already-shortened",
  );
});

test.each([
  [{ paths: ["*.{log,sql}"] }, "cat out/build.log", "cat out/build.out"],
  [{ paths: ["run-?.log"] }, "cat run-1.log", "cat run-12.log"],
  [{ paths: ["run-[0-9].log"] }, "cat run-1.log", "cat run-a.log"],
  [{ paths: ["app/[id]/**"] }, "cat app/[id]/a.log", "cat app/x/a.log"],
  [{ paths: ["logs\\*.log\u00a0"] }, "cat logs/a.log", "cat a.log"],
  [{ commands: ["\ufeffterraform\u00a0plan"] }, "terraform  plan", "terraform planet"],
  [{ commands: ["make {test, check}"] }, "make check", "make all"],
])("the exclusion %j matches `%s` and not `%s`", async (exclude, matched, other) => {
  expect((await receiptFor(matched, { exclude })).reason).toBe("excluded");
  expect((await receiptFor(other, { exclude })).reason).not.toBe("excluded");
});

test("an escaped half emoji stays escaped", async () => {
  const wire = JSON.stringify({ chunk_id: "a", exit_code: 0, output: `${source(80)}\ud83d` });
  const { text } = await createPruner({ recovery }).admit(output("cat a.ts", wire));
  expect([text.isWellFormed(), text.includes("\\ud83d")]).toEqual([true, true]);
});

test("no reducer may cut an emoji in half", async () => {
  const reducers = [{ name: "cut", reduce: () => ({ text: "😀".slice(0, 1) }) }];
  expect((await receiptFor("./x", { reducers })).failures[0].problem).toMatch(/^well-formed/);
});
