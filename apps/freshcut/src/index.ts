#!/usr/bin/env node
import { runProgram } from "@freshcut/cli/commands";
import { freshcut } from "./program.ts";

await runProgram(freshcut(), process.argv);
