import { countTokens } from "@freshcut/providers";

/** Providers cache no shorter prefix. */
const SHORTEST_CACHED = 1024;

interface Node {
  tokens: number;
  next: Map<string, Node>;
}

/** Remembers every prompt, line by line, and finds the longest start that a new one shares with any of them. */
export class PrefixCache {
  readonly #root: Node = { tokens: 0, next: new Map() };

  take(prompt: string): { tokens: number; cached: number } {
    let [node, cached] = [this.#root, 0];
    for (const line of prompt.split(/(?<=\n)/)) {
      const known = node.next.get(line);
      const next = known ?? { tokens: node.tokens + countTokens(line), next: new Map() };
      node.next.set(line, next);
      node = next;
      if (known) cached = known.tokens;
    }
    return { tokens: node.tokens, cached: cached >= SHORTEST_CACHED ? cached : 0 };
  }
}
