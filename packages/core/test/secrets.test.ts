import { expect, test } from "vitest";
import { log, output, recovery } from "#testing/samples";
import { createPruner } from "../src/index.ts";
import { KEYS } from "../src/secrets/keys.ts";
import { SECRET_COMMANDS, SECRET_DUMPS, SECRET_FILES, SECRET_TOOLS } from "../src/secrets/sources.ts";

/** A log that would be shortened, were it not for the text in its middle. */
const logWith = (text) => log(600, { 300: text });
const examples = (patterns): string[] => Object.values(patterns).map(({ example }) => example);
const pem = (label) => `-----BEGIN ${label}-----\nbm90IGEgcmVhbCBrZXk=\n-----END ${label}-----`;

test.each([
  ...examples(KEYS).map((key) => `INFO using ${key}`),
  ...examples(SECRET_DUMPS),
  `const token = "${KEYS.github.example}";`,
  JSON.stringify(`a\n${KEYS.modelVendor.example}`),
  `\x1b[32m${KEYS.aws.example}\x1b[0m`,
  `GET /login?token%3D${KEYS.github.example}`,
  "DB_PASSWORD=S3cr3t!Passw0rd99",
  `AWS_SECRET_ACCESS_KEY    = "${"hunter2/".repeat(5)}"`,
  pem("PRIVATE KEY"),
  pem("RSA PRIVATE KEY"),
  pem("OPENSSH PRIVATE KEY"),
  pem("ENCRYPTED PRIVATE KEY"),
  JSON.stringify({ private_key: pem("PRIVATE KEY") }),
  ".env:API_TOKEN=made-up",
  "deploy/.env.production:12:API_TOKEN=made-up",
])("an output that holds %j goes on whole and is not stored", async (secret) => {
  const pruner = createPruner({ recovery });
  const { text, receipt } = await pruner.admit(output("make deploy", logWith(secret)));
  expect(receipt).toMatchObject({ status: "kept", reason: "secret" });
  expect(receipt.label).toBeUndefined();
  expect(text).toBe(logWith(secret));
  await expect(pruner.recover(receipt.id)).rejects.toThrow(/secret/);
});

test.each([
  pem("PUBLIC KEY"),
  pem("CERTIFICATE"),
  "loaded 3 settings from .env",
  "task-0123456789abcdefghijklmnop",
  "pip install sk-learn-model-selection-tools",
  "postgres://app:password@db/shop",
  "GITHUB_TOKEN=***",
  "password = read_password()",
])("%j is no secret", async (harmless) => {
  const { receipt } = await createPruner({ recovery }).admit(output("make deploy", logWith(harmless)));
  expect(receipt.status).toBe("shortened");
});

test.each([
  ...[
    ...examples(SECRET_COMMANDS),
    ...examples(SECRET_FILES).map((path) => `cat ${path}`),
    "docker exec -it app env",
    "ssh prod 'sudo /usr/bin/env | sort'",
    "kubectl exec api -- printenv",
    "kubectl get configmaps,secrets -A -o yaml",
    "docker compose config",
  ].map((command) => ["bash", { command }]),
  ...examples(SECRET_TOOLS).map((tool) => [tool, {}]),
  ["codemode", { code: 'await tools.bash({ command: "make" }); return tools.read({ path: ".env" })' }],
])("what %s gives for %j is a secret, whatever it looks like", async (tool, input) => {
  const { receipt } = await createPruner({ recovery }).admit({ ...output("", log(600)), tool, input });
  expect(receipt).toMatchObject({ status: "kept", reason: "secret", label: undefined });
});

test.each([
  "env CI=1 make",
  "set -e; make",
  "export CI=1; make",
  "./export",
  "kubectl logs secrets-operator",
])("`%s` prints no secret", async (command) => {
  expect((await createPruner({ recovery }).admit(output(command, log(600)))).receipt.reason).not.toBe(
    "secret",
  );
});
