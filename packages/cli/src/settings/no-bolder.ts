import type { OutputKind, Profile, ToolRule } from "@freshcut/core";
import { mayShareTools, PROFILES } from "@freshcut/core/internal";
import type { Layer } from "./schema.ts";

/** Calling an output one of these allows more to be done to it. */
const BOLD_KINDS: readonly OutputKind[] = ["log", "search", "listing", "mixed"];

function mostCautious(...profiles: (Profile | undefined)[]): Profile | undefined {
  return PROFILES.find((profile) => profiles.includes(profile));
}

function ruleWithin(name: string, { kind, profile }: ToolRule, user: Layer): ToolRule {
  const theirs = Object.entries(user.tools ?? {})
    .filter(([other]) => mayShareTools(name, other))
    .map(([, rule]) => rule);
  const ceiling = mostCautious(user.profile, ...theirs.map((rule) => rule.profile));
  const isBolderKind =
    ceiling !== undefined && ceiling !== "aggressive" && BOLD_KINDS.some((bold) => bold === kind);
  const keepsKind = kind !== undefined && !isBolderKind && theirs.every((rule) => rule.kind === undefined);
  return {
    ...user.tools?.[name],
    ...(keepsKind && { kind }),
    ...(profile && { profile: mostCautious(profile, ceiling) }),
  };
}

/** A project's settings, without whatever would make Freshcut bolder than the user has chosen. Anyone may have written them. */
export function noBolderThan(user: Layer, project: Layer): Layer {
  const within = { ...project };
  if (project.profile) within.profile = mostCautious(project.profile, user.profile);
  if (project.floorTokens !== undefined)
    within.floorTokens = Math.max(project.floorTokens, user.floorTokens ?? 0);
  if (user.local === false) within.local = false;
  if (user.pointers === false) within.pointers = false;
  if (user.shadow) within.shadow = true;
  const rules = Object.entries(project.tools ?? {}).map(([name, rule]) => [
    name,
    ruleWithin(name, rule, user),
  ]);
  return { ...within, tools: Object.fromEntries(rules) };
}
