import type { OutputKind, Profile, ToolRule } from "@freshcut/core";
import { DEFAULT_FLOOR_TOKENS, mayShareTools, mostCautious } from "@freshcut/core/internal";
import type { Layer } from "./schema.ts";

/** Calling an output anything else allows more to be done to it, or offers it to an optimizer. */
const CAUTIOUS_KINDS: readonly OutputKind[] = ["source", "diff"];

function isRestraint(profile: Profile | undefined): boolean {
  return profile !== undefined && profile !== "aggressive";
}

function ruleWithin(name: string, { kind, profile }: ToolRule, user: Layer): ToolRule {
  const theirs = Object.entries(user.tools ?? {})
    .filter(([other]) => mayShareTools(name, other))
    .map(([, rule]) => rule);
  const ceiling = mostCautious([user.profile, ...theirs.map((rule) => rule.profile)]);
  const isBolderKind = isRestraint(ceiling) && !CAUTIOUS_KINDS.some((cautious) => cautious === kind);
  const keepsKind = kind !== undefined && !isBolderKind && theirs.every((rule) => rule.kind === undefined);
  return {
    ...user.tools?.[name],
    ...(keepsKind && { kind }),
    ...(profile && { profile: mostCautious([profile, ceiling]) }),
  };
}

/** A project's settings, without whatever would make Freshcut bolder than the user has chosen. Anyone may have written them. */
export function noBolderThan(user: Layer, project: Layer): Layer {
  const within = { ...project };
  if (project.profile) within.profile = mostCautious([project.profile, user.profile]);
  const floor = user.floorTokens ?? (isRestraint(user.profile) ? DEFAULT_FLOOR_TOKENS : 0);
  if (project.floorTokens !== undefined) within.floorTokens = Math.max(project.floorTokens, floor);
  if (user.local === false) within.local = false;
  if (user.pointers === false) within.pointers = false;
  if (user.shadow) within.shadow = true;
  const rules = Object.entries(project.tools ?? {}).map(([name, rule]) => [
    name,
    ruleWithin(name, rule, user),
  ]);
  return { ...within, tools: Object.fromEntries(rules) };
}
