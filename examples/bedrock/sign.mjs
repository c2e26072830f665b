import { Sha256 } from "@aws-crypto/sha256-js";
import { SignatureV4 } from "@smithy/signature-v4";

/** The headers of the client's own signature, which no longer hold. */
const OLD_SIGNATURE = ["authorization", "x-amz-date", "x-amz-content-sha256", "x-amz-security-token"];

/** @returns {import("@freshcut/providers").Signer} */
export function sigV4({ region, credentials }) {
  const signer = new SignatureV4({ service: "bedrock", region, credentials, sha256: Sha256 });
  return async ({ method, url, headers, body }) => {
    const { protocol, host, hostname, pathname, searchParams } = new URL(url);
    const kept = Object.entries(headers).filter(([name]) => !OLD_SIGNATURE.includes(name));
    const signed = await signer.sign({
      method,
      protocol,
      hostname,
      path: pathname,
      query: Object.fromEntries(searchParams),
      headers: { ...Object.fromEntries(kept), host },
      body,
    });
    return signed.headers;
  };
}
