// <code-editor>: CodeMirror as an element that Go draws like any field. It sends "edit" when its value changes.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = language.HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--strong-accent)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--best)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const look = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "2px solid var(--focus)", outlineOffset: "-2px" },
  ".cm-scroller": { font: "inherit" },
  "& .cm-content": { caretColor: "var(--ink)" },
  "& .cm-gutters": { border: 0, color: "var(--quiet)", background: "var(--panel)" },
  "& .cm-line": { paddingLeft: "calc(6px + var(--hang, 0px))", textIndent: "calc(-1 * var(--hang, 0px))" },
  ".current": { background: "var(--chosen)" },
  ".faulty": { background: "var(--chosen)", textDecoration: "underline wavy var(--bad)" },
});

/** @type {Record<string, import("@codemirror/state").Extension>} */
const support = {
  python: [python(), language.indentUnit.of("    ")],
  javascript: javascript(),
  cpp: cpp(),
};

/** The rest of a wrapped line starts a little further in than the line does. @param {EditorView} view */
function indents({ state, viewportLineBlocks }) {
  const lines = viewportLineBlocks.map(({ from }) => {
    const [spaces = ""] = /^\s*/.exec(state.doc.lineAt(from).text) ?? [];
    // A tab's width would change with the indent, and a deep one would leave no room.
    const columns = spaces.includes("\t") ? 0 : Math.min(spaces.length + 2, 22);
    return Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(from);
  });
  return Decoration.set(lines);
}

const hangingIndent = EditorView.decorations.of(indents);

class CodeEditor extends HTMLElement {
  static observedAttributes = ["data-language", "data-label", "data-faulty", "data-current"];
  #settings = new Compartment();
  // In a shadow root CodeMirror needs no style element, which the site's policy forbids.
  #view = new EditorView({ parent: this.attachShadow({ mode: "open", delegatesFocus: true }) });

  constructor() {
    super();
    // Go may have drawn the element before this script came. The value that it set then hides the accessors.
    const early = Object.getOwnPropertyDescriptor(this, "value");
    Reflect.deleteProperty(this, "value");
    this.value = early?.value ?? "";
  }

  /** The view listens to the window, which would keep it for ever. Go never puts an element back. */
  disconnectedCallback() {
    this.#view.destroy();
  }

  get value() {
    return this.#view.state.doc.toString();
  }

  /** Another program starts with a history of its own. */
  set value(doc) {
    const extensions = [
      lineNumbers(),
      EditorView.lineWrapping,
      hangingIndent,
      history(),
      language.indentOnInput(),
      language.bracketMatching(),
      language.syntaxHighlighting(colours),
      look,
      this.#settings.of([]),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]), // Escape and then Tab leaves the editor.
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) queueMicrotask(() => this.dispatchEvent(new Event("edit")));
      }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
    this.attributeChangedCallback();
  }

  /** This is how the page knows a text field. @type {(from: number, to: number) => void} */
  setSelectionRange(anchor, head) {
    this.#view.dispatch({ selection: { anchor, head } });
  }

  /** @param {string} [changed] */
  attributeChangedCallback(changed) {
    const { label = "", language: name = "" } = this.dataset;
    const settings = [
      support[name] ?? [],
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.decorations.compute(["doc"], (state) => marks(state, this.dataset)),
    ];
    const start = startOf(this.#view.state, changed && this.getAttribute(changed)?.split(" ")[0]);
    const scroll = start === undefined ? [] : [EditorView.scrollIntoView(start, { yMargin: 40 })];
    this.#view.dispatch({ effects: [this.#settings.reconfigure(settings), ...scroll] });
  }
}

/**
 * @param {EditorState} state
 * @param {string | null} [line] a number, or "syntax" where JavaScript has named no line for a syntax error
 */
function startOf(state, line) {
  if (Number(line) > 0) return state.doc.line(Math.min(Math.ceil(Number(line)), state.doc.lines)).from;
  const cursor = line === "syntax" ? language.ensureSyntaxTree(state, state.doc.length)?.cursor() : undefined;
  while (cursor?.next()) if (cursor.type.isError) return state.doc.lineAt(cursor.from).from;
}

/** @type {(state: EditorState, lines: DOMStringMap) => import("@codemirror/view").DecorationSet} */
function marks(state, lines) {
  const marked = ["faulty", "current"].flatMap((kind) =>
    (lines[kind] ?? "").split(" ", 100).flatMap((line) => {
      const start = startOf(state, line);
      return start === undefined ? [] : [Decoration.line({ class: kind }).range(start)];
    }),
  );
  return Decoration.set(marked, true);
}

customElements.define("code-editor", CodeEditor);
