import { ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { createPruner } from "@freshcut/core";
import { withPruning } from "@freshcut/providers";
import { ACCOUNT, startBedrock } from "./bedrock-server.mjs";
import { bedrockClient } from "./client.mjs";
import { converseFormat } from "./format.mjs";
import { messagesOf } from "./messages.mjs";
import { sigV4 } from "./sign.mjs";

const server = await startBedrock();
const pruner = createPruner({ recovery: (id) => `call read_original with id ${id}` });
const pruning = withPruning(fetch, pruner, {
  formats: [converseFormat],
  sign: sigV4(ACCOUNT),
  allowMemoryStore: true,
});
const client = bedrockClient({ ...ACCOUNT, endpoint: server.url, fetch: pruning });

const output = Array.from({ length: 400 }, (_, n) => `INFO job ${n} done`).join("\n");
const messages = messagesOf([{ id: "tooluse_0000000001", command: "make", output }]);
const { stream } = await client.send(
  new ConverseStreamCommand({ modelId: "amazon.nova-lite-v1:0", messages }),
);
for await (const { contentBlockDelta } of stream) {
  if (contentBlockDelta) console.log(`The model said: ${contentBlockDelta.delta.text}`);
}

const [{ toolResult }] = server.requests[0].messages.at(-1).content;
console.log(`Bedrock received:\n${toolResult.content[0].text}`);
const [{ usage }] = await pruner.store.list("requests", {});
console.log(`Usage: ${JSON.stringify(usage)}`);
server.close();
