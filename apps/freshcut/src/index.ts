#!/usr/bin/env node
import { addLocalCommands, createProgram, runProgram } from "@freshcut/cli/commands";
import { addProxyCommands } from "@freshcut/proxy/commands";
import manifest from "../package.json" with { type: "json" };

const program = createProgram(manifest.version);
addProxyCommands(program);
addLocalCommands(program);
await runProgram(program, process.argv);
