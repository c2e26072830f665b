import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Loads the text of pi's plugin, and calls its hooks as pi does. `messages` is the agent's context. */
export async function loadPiPlugin(script: string, cwd: string) {
  const conversation = randomUUID();
  const file = join(cwd, `${conversation}.mjs`);
  writeFileSync(file, script);
  const hooks = new Map();
  const { default: plugin } = await import(pathToFileURL(file).href);
  plugin({
    on: (name: string, hook: unknown) => hooks.set(name, hook),
    getActiveTools: () => ["bash", "read"],
  });
  const emit = (name: string, event: object) =>
    hooks.get(name)?.(event, { cwd, sessionManager: { getSessionId: () => conversation } });
  const messages: Record<string, unknown>[] = [];

  /** One request to the model, whose reply has `content`. */
  async function request(content: object[] = []) {
    await emit("context", { messages });
    const usage = { input: 9000, output: 9, cacheRead: 0, cacheWrite: 0, totalTokens: 9009 };
    const message = { role: "assistant", model: "claude-sonnet-4-5", content, usage };
    await emit("message_end", { message });
    messages.push(message);
  }

  /** A call and its output. Returns the text that the agent stores, and how long the plugin took over it. */
  async function timed(command: string, output: string) {
    const toolCallId = `toolu_${randomUUID()}`;
    await request([{ type: "toolCall", id: toolCallId, name: "bash", arguments: { command } }]);
    const result = {
      toolCallId,
      toolName: "bash",
      content: [{ type: "text", text: output }],
      isError: false,
    };
    const began = performance.now();
    const message = {
      role: "toolResult",
      ...result,
      ...(await emit("tool_result", { ...result, input: { command } })),
    };
    const stored = (await emit("message_end", { message }))?.message ?? message;
    const ms = performance.now() - began;
    messages.push(stored);
    return { text: stored.content[0].text, ms };
  }

  return {
    emit,
    messages,
    request,
    timed,
    run: async (command: string, output: string) => (await timed(command, output)).text,
  };
}
