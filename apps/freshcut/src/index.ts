#!/usr/bin/env node
import { addLocalCommands, createProgram, runProgram } from "@freshcut/cli/commands";
import { addProxyCommands } from "@freshcut/proxy/commands";
import { addStudyCommands } from "@freshcut/study-runner/commands";
import manifest from "../package.json" with { type: "json" };

const program = createProgram(manifest.version);
addProxyCommands(program);
addLocalCommands(program);
addStudyCommands(program);
await runProgram(program, process.argv);
