import { anyOf, type Patterns } from "../../text/patterns.ts";

/** The forms that answers take. However many such lines there are, and whatever printed them, they are not noise. */
export const ANSWERS: Patterns = {
  tree: { pattern: /^[\s|│]*(?:[├└]|[+`\\]-{1,3} )/, example: "|  +- com.acme:core:jar:1.2" },
  change: { pattern: /^\s*(?:[-+~!?>]|-\/\+|[AMD])\s/, example: '  - name = "billing" -> null' },
  diff: { pattern: /^[-+][^-+]/, example: "+const total = 3;" },
  table: {
    pattern: /\S\s*[|│┃]\s.*[|│┃]|\S {2,}\S.*\S {2,}\S.*\S {2,}\S|\t.*\t/,
    example: "| lodash | 4.17.20 | high |",
  },
  record: {
    pattern: /^\s*(?:[[{(]\s*["'[{\d].*[\]})],?$|"[^"]*": )|^[^, ]*,[^, ]*,/,
    example: "7,ada,admin",
  },
  place: {
    pattern: /^\s*(?:at |File "|❯ |--> |\d+ ?\|)|^\s*[^\s:]+\.\w+[:(]\d+/,
    example: "src/a.ts:3: unused import",
  },
  artifact: { pattern: /^\s*[\w.-]+:[\w.-]+:(?:jar|pom|war):/, example: "   com.acme:core:jar:1.2:compile" },
  setting: { pattern: /^\s*[\w.-]+ ?[=:] ?\S*$/, example: "logging.level.shop=INFO" },
  onlyAName: { pattern: /^\s*\S+$/, example: "tests/test_cart.py::test_total" },
};

const IS_ANSWER = anyOf([ANSWERS], "u");
/** `Would reformat: a.py`, `queue.cart will be destroyed` */
const IS_FINDING =
  /(?<![\w/@.-])(?:is|are|would|will|should|must|missing|unused|outdated|expected|vulnerab\w+|not|delet\w+|remov\w+|dropp\w+)(?![\w/@-])/i;
/** `precision 0.61` and `61%`, but no version, size or duration. */
const IS_RESULT = /(?<![\w.@/:^~-])\d+\.\d+(?![\w.]| ?(?:[mµun]?s|sec\w*|[kKMG]i?B)\b)|\d%(?!\])/;

/** `table orders has 412 rows`, `found 3 matches` */
const IS_COUNT = /\b(?:has|have|had|found|contains?|holds?|total|count):? \d/i;

export function hasAnswerForm(message: string): boolean {
  return IS_ANSWER.test(message);
}

/** Whether a program's line reports something that it found or worked out. A service's log says such things as routine. */
export function reportsResult(message: string): boolean {
  return IS_FINDING.test(message) || IS_RESULT.test(message) || IS_COUNT.test(message);
}
