#!/usr/bin/env bash
# Serves a small real model at http://127.0.0.1:PORT/v1. It needs Python, and llama-server on PATH.
#   tooling/models/serve.sh FOLDER [PORT]
set -euo pipefail
folder=${1:?Name a folder for the model and the Python packages that convert it.}
model=$folder/smollm2-135m-instruct.gguf

if [ ! -f "$model" ]; then
  python3 -m venv "$folder/venv"
  "$folder/venv/bin/pip" install --quiet gguf numpy safetensors huggingface_hub
  "$folder/venv/bin/python" "$(dirname "$0")/to-gguf.py" HuggingFaceTB/SmolLM2-135M-Instruct "$model.part"
  mv "$model.part" "$model"
fi
exec llama-server --model "$model" --host 127.0.0.1 --port "${2:-8080}" --ctx-size 8192 --parallel 1 --predict 300
