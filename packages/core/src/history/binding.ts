/** `claude-3-7-sonnet`, `claude-opus-4-6`, `claude-sonnet-5` and `claude-fable-5-20260601`, but not `claude-opus-5-5`. */
const UNBOUND =
  /claude-(?:3|(?:opus|sonnet|haiku)-4|(?:opus|sonnet|haiku|fable|mythos)-5(?![.-]\d(?!\d{7})))/;

/** Whether a model's thinking is valid only while the text before it is unchanged. An unknown model is taken to bind. */
export function bindsReasoning(model: string | undefined): boolean {
  return !UNBOUND.test(model ?? "");
}
