// Stands in for Bedrock on loopback, so that the example runs with no account. It answers 403 to a wrong signature.
import { createHash, createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { EventStreamCodec } from "@smithy/eventstream-codec";

export const ACCOUNT = {
  region: "us-east-1",
  credentials: { accessKeyId: "dummy-key-id", secretAccessKey: "dummy-secret" },
};
const USAGE = { inputTokens: 40, cacheReadInputTokens: 60, outputTokens: 7, totalTokens: 107 };

export const replyOf = (block) => ({
  output: { message: { role: "assistant", content: [block] } },
  stopReason: block.toolUse ? "tool_use" : "end_turn",
  usage: USAGE,
});

export const EVENTS = {
  messageStart: { role: "assistant" },
  contentBlockDelta: { contentBlockIndex: 0, delta: { text: "Done." } },
  messageStop: { stopReason: "end_turn" },
  metadata: { usage: USAGE, metrics: { latencyMs: 1 } },
};

/** `AWS4-HMAC-SHA256 Credential=id/20260101/us-east-1/bedrock/aws4_request, SignedHeaders=host;x-amz-date, Signature=5d67…` */
const AUTHORIZATION = /^AWS4-HMAC-SHA256 Credential=[^/]+\/([^,]+), SignedHeaders=([^,]+), Signature=(\w+)$/;
const sha256 = (data) => createHash("sha256").update(data).digest("hex");
const hmac = (key, data) => createHmac("sha256", key).update(data).digest();

/** Works out the signature from the bytes that arrived, with none of the signer's code. */
function isSigned({ method, url, headers }, body) {
  const [, scope, names, signature] = AUTHORIZATION.exec(headers.authorization ?? "") ?? [];
  if (!signature) return false;
  const path = url.split("/").map(encodeURIComponent).join("/");
  const signedHeaders = names.split(";").map((name) => `${name}:${headers[name]}\n`);
  const canonical = [method, path, "", signedHeaders.join(""), names, sha256(body)].join("\n");
  const key = scope.split("/").reduce(hmac, `AWS4${ACCOUNT.credentials.secretAccessKey}`);
  const toSign = ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha256(canonical)].join("\n");
  return hmac(key, toSign).toString("hex") === signature;
}

export function eventStream() {
  const codec = new EventStreamCodec(
    (bytes) => Buffer.from(bytes).toString(),
    (text) => Buffer.from(text),
  );
  const header = (value) => ({ type: "string", value });
  const messages = Object.entries(EVENTS).map(([type, event]) =>
    codec.encode({
      headers: {
        ":message-type": header("event"),
        ":event-type": header(type),
        ":content-type": header("application/json"),
      },
      body: Buffer.from(JSON.stringify(event)),
    }),
  );
  return Buffer.concat(messages);
}

export async function startBedrock() {
  /** The bodies whose signature held. */
  const requests = [];
  async function answer(request, response) {
    const body = await buffer(request);
    if (!isSigned(request, body)) {
      response.writeHead(403, { "x-amzn-errortype": "InvalidSignatureException" });
      response.end(JSON.stringify({ message: "The signature does not match." }));
      return;
    }
    requests.push(JSON.parse(body.toString()));
    const streams = request.url.endsWith("-stream");
    response.setHeader("content-type", streams ? "application/vnd.amazon.eventstream" : "application/json");
    response.end(streams ? eventStream() : JSON.stringify(replyOf({ text: "Done." })));
  }
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
