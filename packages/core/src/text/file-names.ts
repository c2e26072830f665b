export const LOG_FILE = /\.(?:log|out|err|output)(?:\.\d+)?$/;
export const DATA_FILE = /\.(?:jsonl?|ndjson|csv|tsv)$/;
