import { connect, textsOf } from "../../plugin-route/client/client.js";

const client = connect("claude");
/** The event that has a result lacks its call. */
const calls = new Map();
const HEARS_RESULTS = /^(?:session\.(?:append|\*)|\*|!.*)$/;
/** A mod that gets each result after us. It may hide text from the model, which we must then not store. */
let laterMod;

/** A mod has no Node API, and reaches the world only through `$`. */
function hostOf($) {
  return {
    async post(path, body, timeoutMs) {
      const init = { method: "POST", socketPath: INSTALLATION.socket, body, timeoutMs };
      return (await $.http.fetch(`http://localhost${path}`, init)).text;
    },
    async start() {
      const { exitCode } = await $.process.run(INSTALLATION.start, {
        env: { FRESHCUT_HOME: INSTALLATION.home },
      });
      if (exitCode !== 0) throw new Error("The service did not start.");
    },
    sleep: (ms) => $.clock.sleep(ms),
  };
}

async function placeOf($, agentId) {
  return { cwd: await $.session.root(), conversation: await $.session.id(), branch: agentId };
}

function entriesOf({ role, content }) {
  return content.flatMap((block) => {
    if (block.type === "text") return [{ kind: role === "user" ? "user" : "model", text: block.text }];
    if (block.type === "tool_use")
      return [{ kind: "call", call: { id: block.id, tool: block.name, input: block.input } }];
    if (block.type !== "tool_result") return [];
    const result = { kind: "result", id: block.tool_use_id, isError: block.is_error };
    return textsOf(block.content).map((text) => ({ ...result, text }));
  });
}

/** What this agent or sub-agent is about to send, if Claude Code can say. */
async function contextOf($, agentId) {
  try {
    return (await $.session.messages({ as: "api", agentId })).flatMap(entriesOf);
  } catch {
    return undefined;
  }
}

function usageOf(usage) {
  const cacheRead = usage.cache_read_input_tokens;
  const cacheWrite = usage.cache_creation_input_tokens;
  return {
    input: usage.input_tokens + cacheRead + cacheWrite,
    cacheRead,
    cacheWrite,
    cacheWriteLong: usage.ephemeral_1h_input_tokens,
    output: usage.output_tokens,
  };
}

async function shortened($, block, agentId) {
  const call = calls.get(block.tool_use_id);
  if (block.type !== "tool_result" || !call) return block;
  calls.delete(block.tool_use_id);
  if (laterMod) return block;
  const result = { call, content: block.content, isError: block.is_error };
  const content = await client.shorten(hostOf($), await placeOf($, agentId), result);
  return content === undefined ? block : { ...block, content };
}

// Claude Code skips a hook that throws, and goes on with the original.
export function register(on) {
  on("session.start", ($, e, next) => {
    void client.open(hostOf($));
    return next(e);
  });

  // Only mods that run after this one are announced to it.
  on("plugin.register", (_$, e, next) => {
    if (e.tier !== "builtin" && e.uses.events.some((event) => HEARS_RESULTS.test(event))) laterMod = e.name;
    return next(e);
  });

  on("tool.call", async ($, e, next) => {
    const { tool, tool_use_id: id, agentId, ...input } = e;
    const call = { id, tool, input };
    calls.set(id, call);
    const deny = await client.refusal(hostOf($), await placeOf($, agentId), call);
    return deny ? { deny } : next(e);
  });

  on("turn.step", async function* ($, e, next) {
    const place = await placeOf($, e.agentId);
    const status = client.context(hostOf($), place, await contextOf($, e.agentId));
    const reply = yield* next(e);
    if (reply?.usage) await client.usage(hostOf($), place, reply.usage.model, usageOf(reply.usage));
    if (e.agentId === undefined)
      $.ui.status(laterMod ? `off, since ${laterMod} may change outputs after it` : await status);
    return reply;
  });

  on("session.append", { door: "tool-result" }, async ($, e, next) => {
    const content = await Promise.all(e.message.content.map((block) => shortened($, block, e.agentId)));
    const isChanged = content.some((block, i) => block !== e.message.content[i]);
    return next(isChanged ? { ...e, message: { ...e.message, content } } : e);
  });
}
