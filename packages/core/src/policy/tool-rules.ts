import type { CallFacts } from "../calls/describe-call.ts";
import { memoize } from "../memoize.ts";
import { plain, toolPattern } from "./exclusions.ts";
import { type Policy, PROFILES, type Profile, type ToolRule } from "./policy.ts";

const WILDCARD = /[*?[{]/;

/** The rules, weakest first: patterns in their order, and then whole names. */
const compiled = memoize(({ tools = {} }: Policy) =>
  Object.entries(tools)
    .toSorted(([a], [b]) => Number(WILDCARD.test(b)) - Number(WILDCARD.test(a)))
    .map(([name, rule]) => ({ pattern: toolPattern(name), rule })),
);

export function mostCautious(profiles: readonly (Profile | undefined)[]): Profile | undefined {
  return PROFILES.find((profile) => profiles.includes(profile));
}

function ruleFor(names: readonly string[], policy: Policy): ToolRule {
  const rules = compiled(policy)
    .filter(({ pattern }) => names.some((name) => pattern.test(plain(name))))
    .map(({ rule }) => rule);
  return {
    kind: rules.findLast(({ kind }) => kind)?.kind,
    profile: rules.findLast(({ profile }) => profile)?.profile,
  };
}

/**
 * The profile for a call's output, and its kind if the user declared one. A script that calls several tools gets the most
 * cautious of their profiles, and a kind only if they all have it.
 */
export function declaredFor({ tools }: CallFacts, policy: Policy): ToolRule & { profile: Profile } {
  const [own = "", ...called] = tools;
  const rules = (called.length > 0 ? called : [own]).map((name) => ruleFor([own, name], policy));
  const profiles = [
    ...rules.map(({ profile = policy.profile }) => profile),
    ...tools.map((name) => ruleFor([name], policy).profile),
  ];
  const kinds = new Set(rules.map(({ kind }) => kind));
  return {
    kind: kinds.size === 1 ? rules[0]?.kind : undefined,
    profile: mostCautious(profiles) ?? policy.profile,
  };
}

/** Whether one tool could have both names. Any two patterns are taken to overlap. */
export function mayShareTools(a: string, b: string): boolean {
  if (WILDCARD.test(a) && WILDCARD.test(b)) return true;
  return toolPattern(a).test(plain(b)) || toolPattern(b).test(plain(a));
}
