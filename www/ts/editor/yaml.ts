/** YAML colours and indentation, a line at a time. A parser would add a tenth to the first screen's scripts. */

import { indentService } from "@codemirror/language";
import { type Range, RangeSet } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const KEY = Decoration.mark({ class: "code-key" });
const PUNCTUATION = Decoration.mark({ class: "code-punctuation" });
const COMMENT = Decoration.mark({ class: "code-comment" });

/** The rest of a longer line is left plain. */
const LONGEST_COLOURED = 2000;
/** How far up to look for the start of a block of text. */
const LOOK_BACK_LINES = 500;

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"?|'[^']*'?`;
const token = (ends: string) =>
  new RegExp(
    String.raw`(#.*)|([-:?](?=\s|$)|(?<=["']):|^---|[[\]{}${ends}])|(${QUOTED}|\S(?:(?!:\s|:$|\s#)[^${ends}\n])*)`,
    "gy",
  );
const [BLOCK_TOKEN, FLOW_TOKEN] = [token(""), token(String.raw`,[\]{}`)];
const OPENS_TEXT = /^([\s-]*)(.*:\s+)?[|>][-+\d]*\s*(#.*)?$/;

const indentOf = (text: string) => text.search(/\S|$/);

/** The indentation that lines must exceed to be the block text that this line opens, if it opens any. */
function textIndent(text: string): number | undefined {
  const [, dashes, key] = OPENS_TEXT.exec(text.slice(0, LONGEST_COLOURED)) ?? [];
  return dashes === undefined ? undefined : key ? dashes.length : indentOf(text);
}

function colourLine(text: string, from: number, marks: Range<Decoration>[]): void {
  let depth = 0;
  for (let at = indentOf(text); at < Math.min(text.length, LONGEST_COLOURED); at += indentOf(text.slice(at))) {
    const pattern = depth > 0 ? FLOW_TOKEN : BLOCK_TOKEN;
    pattern.lastIndex = at;
    const [whole = " ", comment, punctuation] = pattern.exec(text) ?? [];
    const end = at + whole.length;
    const mark = comment ? COMMENT : punctuation ? PUNCTUATION : text[end] === ":" ? KEY : undefined;
    if (mark) marks.push(mark.range(from + at, from + end));
    if (punctuation) depth += Number("[{".includes(punctuation)) - Number("]}".includes(punctuation));
    at = end;
  }
}

function colours({ state: { doc }, viewport }: EditorView): RangeSet<Decoration> {
  const marks: Range<Decoration>[] = [];
  const [first, last] = [doc.lineAt(viewport.from).number, doc.lineAt(viewport.to).number];
  let inText: number | undefined;
  for (let number = Math.max(1, first - LOOK_BACK_LINES); number <= last; number++) {
    const { text, from } = doc.line(number);
    if (inText !== undefined && (indentOf(text) > inText || !text.trim())) continue;
    inText = textIndent(text);
    if (number >= first) colourLine(text, from, marks);
  }
  return RangeSet.of(marks);
}

const colouring = ViewPlugin.define(
  (view) => ({
    marks: colours(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.marks = colours(update.view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

/** A new line starts under the previous line's key, and a step further in if that key has no value yet. */
const indenting = indentService.of((context, position) => {
  const { text } = context.lineAt(position, -1);
  const [dashes = ""] = /^\s*(- +(?=[^\s:]+:(\s|$)))?/.exec(text) ?? [];
  return dashes.length + (/:(\s+[|>][-+]?)?\s*$/.test(text) ? context.unit : 0);
});

export const yaml = [colouring, indenting];
