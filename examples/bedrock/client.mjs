import { BedrockRuntimeClient } from "@aws-sdk/client-bedrock-runtime";
import { FetchHttpHandler } from "@smithy/fetch-http-handler";

/** The AWS SDK's client, sending through `fetch`. With its keys, region and mode given, it asks no metadata service. */
export function bedrockClient({ endpoint, region, credentials, fetch }) {
  return new BedrockRuntimeClient({
    endpoint,
    region,
    credentials,
    defaultsMode: "standard",
    authSchemePreference: ["sigv4"],
    maxAttempts: 1,
    requestHandler: new FetchHttpHandler({ customFetch: fetch }),
  });
}
