import type { Setup } from "../admission/setup.ts";
import { describeCall } from "../calls/describe-call.ts";
import type { ToolResult } from "../conversation.ts";
import { protectedContent } from "../policy/always-whole.ts";
import { isExcluded } from "../policy/exclusions.ts";
import { readsOriginal } from "../policy/reads-original.ts";
import type { KeepReason } from "../records/receipt.ts";

/** Why an output stays whole at any age, if it does. */
export async function whyProtected(result: ToolResult, setup: Setup): Promise<KeepReason | undefined> {
  const { call } = result;
  if (!call) return "unknown-call";
  if (await readsOriginal(call, setup)) return "recovery";
  if (isExcluded(describeCall(call), setup.policy.exclude)) return "excluded";
  return protectedContent(result, call);
}
