import { geminiCli as known } from "@freshcut/core/internal";
import type { Agent } from "../agent.ts";
import { launcher } from "./launch.ts";

export const geminiCli: Agent = { ...known, ...launcher };
