import { expect, test } from "vitest";
import { log, output, recovery } from "#testing/samples";
import { createPruner } from "../src/index.ts";

/** A log that would be shortened, were it not for the text in its middle. */
const logWith = (text) => log(600, { 300: text });
const pem = (label) => `-----BEGIN ${label}-----\nbm90IGEgcmVhbCBrZXk=\n-----END ${label}-----`;

test.each([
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

test.each([pem("PUBLIC KEY"), pem("CERTIFICATE"), "loaded 3 settings from .env"])(
  "%j is no secret",
  async (harmless) => {
    const { receipt } = await createPruner({ recovery }).admit(output("make deploy", logWith(harmless)));
    expect(receipt.status).toBe("shortened");
  },
);
