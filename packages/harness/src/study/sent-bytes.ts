/** A request's body, as what it has in common with the one before and what lies between. */
export interface Delta {
  /** Characters at the start that are as before. */
  head: number;
  /** What follows them. */
  text: string;
  /** Characters at the end that are as before. */
  tail: number;
}

export function deltaOf(before: string, body: string): Delta {
  const most = Math.min(before.length, body.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === body[head]) head++;
  while (tail < most - head && before.at(-tail - 1) === body.at(-tail - 1)) tail++;
  return { head, text: body.slice(head, body.length - tail), tail };
}

export function applyDelta(before: string, { head, text, tail }: Delta): string {
  return before.slice(0, head) + text + before.slice(before.length - tail);
}

/** The strict prefix check: the only change to the bytes is that one JSON array got more elements at its end. */
export function continues(before: string, body: string): boolean {
  const { head, text, tail } = deltaOf(before, body);
  return head + tail === before.length && before[head] === "]" && text.startsWith(",");
}
