/**
 * One way to draw a report: as HTML with charts, or as Markdown.
 * @module @freshcut/metrics/pages
 */
export { format, percentOf } from "./pages/format.ts";
export { toHtml } from "./pages/html.ts";
export { toMarkdown } from "./pages/markdown.ts";
export {
  type Chart,
  isFigureColumn,
  type Linked,
  type Search,
  type Section,
  type Sheet,
  type Stretch,
  type Table,
  textOfCell,
} from "./pages/sheet.ts";
