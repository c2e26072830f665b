#!/usr/bin/env bash
# Runs the five real agents under `freshcut wrap`, in a network namespace that has only loopback. It needs Linux, and Node 22 for pi.
#   npm run test:agents -- FOLDER [VITEST ARGUMENTS]
set -euo pipefail
mkdir -p "${1:?Name a folder to install the agents in.}"
AGENTS_FOLDER=$(cd "$1" && pwd)
export AGENTS_FOLDER
shift
[ -d "$AGENTS_FOLDER/node_modules" ] || npm install --prefix "$AGENTS_FOLDER" --ignore-scripts \
  {@openai/codex,@anthropic-ai/claude-code,opencode-ai,@earendil-works/pi-coding-agent,@google/gemini-cli}@latest

cd "$(dirname "$0")/../.."
[ "$(id -u)" = 0 ] || as_root=--map-root-user
exec unshare --net ${as_root:-} sh -c 'ip link set lo up && exec "$@"' - \
  node_modules/.bin/vitest run --config tooling/vitest.config.ts tooling/agents "$@"
