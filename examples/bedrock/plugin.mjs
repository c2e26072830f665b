// For the proxy and the study runner. The proxy signs with these keys for every client that it lets in.
import { bedrock as adapter } from "./adapter.mjs";
import { converseFormat } from "./format.mjs";
import { sigV4 } from "./sign.mjs";

function required(name) {
  if (!process.env[name]) throw new Error(`The Bedrock plugin needs ${name}.`);
  return process.env[name];
}

const account = {
  region: required("AWS_REGION"),
  credentials: {
    accessKeyId: required("AWS_ACCESS_KEY_ID"),
    secretAccessKey: required("AWS_SECRET_ACCESS_KEY"),
    sessionToken: process.env.AWS_SESSION_TOKEN,
  },
};

export const adapters = { bedrock: (model, options) => adapter(model, { ...options, ...account }) };
export const formats = [
  {
    ...converseFormat,
    upstream: `https://bedrock-runtime.${account.region}.amazonaws.com`,
    sign: sigV4(account),
  },
];
