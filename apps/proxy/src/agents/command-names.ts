// The agents' tables say the same, but `--help` must not load them. A test compares the two.

/** The agents that `enable` takes. */
export const ENABLED_COMMANDS: string[] = ["claude", "codex", "opencode", "pi"];

/** The agents that `wrap` starts. */
export const WRAPPED_COMMANDS: string[] = [...ENABLED_COMMANDS, "gemini"];
