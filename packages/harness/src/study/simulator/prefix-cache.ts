import { countTokens } from "@freshcut/providers";

/** Providers cache no shorter prefix. */
const SHORTEST_CACHED = 1024;

interface Node {
  tokens: number;
  expiresAt: number;
  next: Map<string, Node>;
}

/** Remembers every prompt, line by line, and finds the longest start that a new one shares with any that has not expired. */
export class PrefixCache {
  readonly #root: Node = { tokens: 0, expiresAt: 0, next: new Map() };

  /** Reading a prefix renews it, as writing does. */
  take(prompt: string, now: number, lifetimeMs: number): { tokens: number; cached: number } {
    let [node, cached] = [this.#root, 0];
    for (const line of prompt.split(/(?<=\n)/)) {
      const known = node.next.get(line);
      const next = known ?? { tokens: node.tokens + countTokens(line), expiresAt: 0, next: new Map() };
      node.next.set(line, next);
      node = next;
      if (node.expiresAt > now) cached = node.tokens;
      node.expiresAt = now + lifetimeMs;
    }
    return { tokens: node.tokens, cached: cached >= SHORTEST_CACHED ? cached : 0 };
  }
}
