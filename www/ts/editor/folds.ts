/** Folding of server noise, such as `status` and `managedFields`. The text itself stays whole. */

import { codeFolding, foldEffect, unfoldAll } from "@codemirror/language";
import { type EditorView, keymap } from "@codemirror/view";

import { type LineRange, linesIn } from "./lines.ts";

export const folding = [
  codeFolding({
    preparePlaceholder: ({ doc }, { from, to }) => doc.lineAt(to).number - doc.lineAt(from).number,
    placeholderDOM: (_view, onclick, count: number) =>
      Object.assign(document.createElement("span"), {
        className: "fold",
        textContent: count === 1 ? "1 line" : `${count} lines`,
        title: "Click or press Ctrl-Alt-] to unfold",
        onclick,
      }),
  }),
  keymap.of([{ key: "Ctrl-Alt-]", run: unfoldAll }]),
];

/** Makes these the only folds. The first line of each range stays in view. */
export function foldLines(view: EditorView, ranges: LineRange[]): void {
  unfoldAll(view);
  const effects = ranges.flatMap((range) => {
    const [first, ...rest] = linesIn(view.state.doc, range);
    const last = rest.at(-1);
    return first && last ? [foldEffect.of({ from: first.to, to: last.to })] : [];
  });
  if (effects.length > 0) view.dispatch({ effects });
}
