import { addLocalCommands, createProgram } from "@freshcut/cli/commands";
import { addProxyCommands } from "@freshcut/proxy/commands";
import { addStudyCommands } from "@freshcut/study-runner/commands";
import manifest from "../package.json" with { type: "json" };

export function freshcut(): ReturnType<typeof createProgram> {
  const program = createProgram(manifest.version);
  for (const addCommands of [addProxyCommands, addLocalCommands, addStudyCommands]) addCommands(program);
  return program;
}
