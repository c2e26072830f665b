/** A conversation in which each step is a shell call and its result. An output that is no string is sent as JSON. */
export const messagesOf = (steps) => [
  { role: "user", content: [{ text: "Fix the build." }] },
  ...steps.flatMap(({ id, command, output, isError }) => [
    { role: "assistant", content: [{ toolUse: { toolUseId: id, name: "bash", input: { command } } }] },
    {
      role: "user",
      content: [
        {
          toolResult: {
            toolUseId: id,
            status: isError ? "error" : "success",
            content: [typeof output === "string" ? { text: output } : { json: output }],
          },
        },
      ],
    },
  ]),
];
