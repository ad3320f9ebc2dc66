// The editor, which is CodeMirror.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";

/** @import { Language } from "./kits.js" */
/** @typedef {{ mayEdit: () => boolean, edited: (code: string) => void, run: () => void }} Listener */

// CodeMirror would put its rules in a <style>, which a host's content policy may forbid. A built sheet is always allowed.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
StyleModule.mount = (_root, modules) =>
  sheet.replaceSync(
    [modules]
      .flat()
      .map((module) => module.getRules())
      .join("\n"),
  );

const SYNTAX = { python: [python(), indentUnit.of("    ")], javascript: [javascript()] };
/** Marks a change that the student did not make here. */
const fromElsewhere = Annotation.define();
/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const blame = StateEffect.define();

/** The line of the last error, until the next edit. */
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const effect = effects.find((effect) => effect.is(blame));
    if (!effect) return docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: "blamed" });
    return effect.value ? Decoration.set(mark.range(state.doc.line(effect.value).from)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;

  /** @param {HTMLElement} parent @param {Language} language @param {string} code @param {Listener} listener */
  constructor(parent, language, code, { mayEdit, edited, run }) {
    const runKey = () => {
      run();
      return true;
    };
    const keys = [{ key: "Mod-Enter", run: runKey }, indentWithTab, ...defaultKeymap, ...historyKeymap];
    const extensions = [
      SYNTAX[language],
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), syntaxHighlighting(classHighlighter)],
      [keymap.of(keys), blamedLine, EditorView.lineWrapping],
      EditorView.contentAttributes.of({ "aria-label": "Your bot", "aria-describedby": "keys", tabindex: "0" }),
      EditorState.transactionFilter.of((change) =>
        !change.docChanged || change.annotation(fromElsewhere) || mayEdit() ? change : [],
      ),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((change) => change.annotation(fromElsewhere))) edited(String(state.doc));
      }),
    ];
    this.#view = new EditorView({ parent, doc: code, extensions });
  }

  get code() {
    return String(this.#view.state.doc);
  }

  /** As one step, which can be undone. @param {string} code */
  replace(code, isFromElsewhere = false) {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: code },
      annotations: [isolateHistory.of("full"), ...(isFromElsewhere ? [fromElsewhere.of(true)] : [])],
    });
  }

  undo() {
    undo(this.#view);
  }

  /** Marks a line, or with none clears the mark. @param {number} [line] */
  blame(line) {
    const { doc } = this.#view.state;
    const known = line && line <= doc.lines ? line : undefined;
    const scroll = known ? [EditorView.scrollIntoView(doc.line(known).from, { y: "nearest", yMargin: 60 })] : [];
    this.#view.dispatch({ effects: [blame.of(known), ...scroll] });
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.#view.state;
    this.#view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.#view.focus();
  }
}
