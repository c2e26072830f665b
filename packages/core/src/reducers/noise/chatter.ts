import { isWarning } from "../../text/failures.ts";
import { anyOf, type Patterns } from "../../text/patterns.ts";

/** Lines that say only that one more step of the work was done. */
export const PROGRESS: Patterns = {
  fetching: {
    pattern:
      /^\s*(?:go: )?(?:[Dd]ownload(?:ing|ed)|Fetch(?:ing|ed)|Collecting|Using cached|Requirement already satisfied|Pulling|Resolving|(?:Get|Hit):\d+)\b/,
    example: "Downloading left-pad 1.3.0",
  },
  installing: {
    pattern:
      /^\s*(?:Installing|Unpacking|Setting up|Selecting previously|Preparing to unpack|Processing triggers|Extracting|inflating:|Linking)\s/,
    example: "Unpacking libc6 (2.36-9) ...",
  },
  compiling: {
    pattern:
      /^\s*(?:Compiling|Checking|Building|Documenting|Fresh|Generating|Transforming|Byte-compiling|byte-compiling|copying|creating|CC|CXX|AR|LD|CCLD)\s+\S/,
    example: "   Compiling serde v1.0.210",
  },
  compilerCommand: {
    pattern:
      /^\s*(?:libtool: \w+: +)?(?:\S*[/-])?(?:gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?|rustc|javac|gfortran)(?:-[\d.]+)? .*-[co] /,
    example: "gcc -O2 -c src/a.c -o a.o",
  },
  buildTool: {
    pattern:
      /^(?:make\[\d+\]: (?:Entering|Leaving|Nothing)|> Task :\S+(?: UP-TO-DATE| NO-SOURCE| FROM-CACHE)?$|-- (?:Looking for|Performing Test|Installing:|Check)|checking .*\.\.\. )/,
    example: "> Task :app:compileJava UP-TO-DATE",
  },
  counter: {
    pattern:
      /^\s*(?:\[ *\d+(?:%|\/\d+)\] (?:[A-Z][a-z]+ing|Built|[A-Z]{2,5}|\S*(?:cc|\+\+|clang)) |Progress(?: \(\d+\))?: )/,
    example: "[ 45%] Building C object a.o",
  },
  bar: {
    pattern: /━{8}|█{8}|\[=+> *\]|^(?:remote: )?\w+ (?:objects|deltas|files): +\d+%/,
    example: "Receiving objects:  45% (9/20)",
  },
  layer: {
    pattern:
      /^(?:[0-9a-f]{12}: (?:Pull|Wait|Verif|Download|Extract|Already)|#\d+ (?:sha256:|extracting |transferring |DONE |CACHED))/,
    example: "#5 sha256:4f4fb7 3.1MB / 29MB 0.4s",
  },
  dots: { pattern: /^(?:\S+\.py )?[.s]+ +\[ *\d+%\]$|^\.{40,}$/, example: "tests/test_a.py ....s... [ 12%]" },
};

const IS_PROGRESS = anyOf([PROGRESS], "u");
/** `Checking a.c ... differs`, `Checking cart: balance 12.50`: the step came to a result, which may be news. */
const VERDICT = /^\s*[A-Z][a-z]+ing .*(?:\.\.\. ?|… ?|: | [-=]> )(?!done\.?$)[\p{L}\d][\p{L}\d .]*$/u;

export function isProgress(message: string): boolean {
  return IS_PROGRESS.test(message) && !VERDICT.test(message) && !isWarning(message);
}
