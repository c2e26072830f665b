import { messageOf } from "@freshcut/core/internal";
import type { RequestHead, Signer } from "../formats/wire-format.ts";
import type { Warning } from "./prepared.ts";

/** AWS Signature Version 4 or 4a: `AWS4-HMAC-SHA256 Credential=…`. */
const AWS_SIGNATURE = /^AWS4-/i;
/** A hash of the body among the fields that an HTTP signature covers: `"content-digest"`, `host digest`, `x-content-sha256`. */
const BODY_HASH = /\b(?:digest|content-sha256|content-md5)\b/i;
/** The draft form of an HTTP signature, in `authorization`: `Signature keyId="…",headers="…"`. */
const DRAFT_SIGNATURE = /^Signature\s/i;

const REMEDY = "Give withPruning or the wire format a `sign` function, which signs after pruning.";

/** The kind of signature that a change to the body would break, if the request has one. */
export function bodySignatureOf({ headers }: RequestHead): string | undefined {
  const header = (name: string): string => String(headers[name] ?? "").trim();
  const authorization = header("authorization");
  if (AWS_SIGNATURE.test(authorization))
    return header("x-amz-content-sha256") === "UNSIGNED-PAYLOAD" ? undefined : "AWS SigV4";
  const covered = [header("signature-input"), header("signature")];
  if (DRAFT_SIGNATURE.test(authorization)) covered.push(authorization);
  return covered.some((fields) => BODY_HASH.test(fields)) ? "an HTTP signature" : undefined;
}

export function leftAlone(signature: string): Warning {
  return {
    code: "signed-body",
    message: `The request's body is signed with ${signature}, so nothing in it was shortened. ${REMEDY}`,
  };
}

/** History comes before the signature, which something further on may make again. */
export function changedAfterSigning(signature: string): Warning {
  return {
    code: "signature-broken",
    message: `The request's body is signed with ${signature}, but it holds results that were shortened before. They were sent the same again, so the signature no longer fits. ${REMEDY}`,
  };
}

/** The same signer, whose failure cannot be taken for the provider's. */
export function namingFailure(sign: Signer): Signer {
  return async (request) => {
    try {
      return await sign(request);
    } catch (cause) {
      throw new Error(`The request could not be signed: ${messageOf(cause)}`, { cause });
    }
  };
}
