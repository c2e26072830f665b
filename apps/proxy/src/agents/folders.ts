import { join } from "node:path";

/** For each agent, the variable that moves its settings, their usual place in the home, and the rest of the path. */
const PLACES = {
  claude: ["CLAUDE_CONFIG_DIR", ".claude", ""],
  codex: ["CODEX_HOME", ".codex", ""],
  opencode: ["XDG_CONFIG_HOME", ".config", "opencode"],
  pi: ["PI_CODING_AGENT_DIR", ".pi/agent", ""],
} as const;

/** The folder of an agent's own settings. It is unknown without `HOME`, unless the agent's variable names it. */
export function settingsFolder(agent: keyof typeof PLACES, env: NodeJS.ProcessEnv): string | undefined {
  const [variable, usual, rest] = PLACES[agent];
  const root = env[variable] || (env.HOME && join(env.HOME, usual));
  return root ? join(root, rest) : undefined;
}
