/** `/home/me/.freshcut/originals/…`, `C:\…`, or `run freshcut show …` */
const NEEDS_FILES = /^(?:[/~.]|[A-Za-z]:[\\/]|\\\\)|^run freshcut show /;
/** Among the words of a tool's name: `Bash`, `exec_command`, `read_file`, `str_replace_based_edit_tool`. */
const READS_FILES =
  /^(?:read|view|open|cat|run|js)$|(?:^| )(?:bash|sh|shell|exec|execute|terminal|powershell|cmd|commands?|python|ipython|repl|editor|edit|grep|files?|filesystem|fs)(?: |$)/;

function wordsOf(tool: string): string {
  return tool
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[\W_]+/g, " ")
    .toLowerCase();
}

/** Whether an agent with these tools can follow a route to an original. Where its tools are not listed, it is taken to. */
export function canFollow(route: string, tools: readonly string[] | undefined): boolean {
  return (
    tools === undefined || !NEEDS_FILES.test(route) || tools.some((tool) => READS_FILES.test(wordsOf(tool)))
  );
}
