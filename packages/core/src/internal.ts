// For Freshcut's other packages, which always have this one's version. Any release may change it.
export { AGENTS } from "./agents/agents.ts";
export { cacheStateOf, hasExpired, hitCache, observedLifetimeMs, sharingCache } from "./cache/lifetime.ts";
export { countReplies, promptPrint, supersedes } from "./cache/prompt-print.ts";
export { describeCall } from "./calls/describe-call.ts";
export { freshFrom } from "./conversation.ts";
export { messageOf } from "./errors.ts";
export { isUniqueCallId, randomId, resultId, sha256, shortHash } from "./identity.ts";
export { Lru } from "./lru.ts";
export { kindsOfferedTo } from "./optimizer/optimizer.ts";
export { isExcluded } from "./policy/exclusions.ts";
export { usageSchema } from "./records/usage.ts";
export { staleCandidates } from "./stale/scorer.ts";
export { type DeliveredReceipt, withDelivery } from "./store/queries.ts";
export { sweepsOf } from "./sweep/sweeper.ts";
export { turnsAfter } from "./sweep/turns.ts";
export { maskCredentials } from "./text/credentials.ts";
