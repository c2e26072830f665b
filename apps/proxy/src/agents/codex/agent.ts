import { codex as known } from "@freshcut/core/internal";
import type { Agent } from "../agent.ts";
import { enabling } from "./enable.ts";
import { launcher } from "./launch.ts";

export const codex: Agent = { ...known, ...launcher, enabling };
