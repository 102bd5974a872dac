// Turns a program into a function. Like Node 20.19 and later, it tries CommonJS, and then an ES module.
// Every edit keeps the lines where they are.
import { parse } from "acorn";

/** @typedef {{isModule: boolean, main(hooks: object): Function}} Compiled */
/** @typedef {{start: number, end: number, text: string}} Edit */

// biome-ignore lint/security/noGlobalEval: to run the visitor's program is this file's job
const evaluate = globalThis.eval;
const hooks = "$sandbox$";
/** Counts the turns of all loops, which now and then tell their line. */
const turns = `${hooks}turns`;

/** @type {(node: any, visit: (node: any) => void) => void} */
function walk(node, visit) {
  if (typeof node?.type === "string") visit(node);
  else if (!Array.isArray(node)) return;
  for (const child of Object.values(node)) walk(child, visit);
}

/** An import, as a declaration. @param {any} node */
function declare({ source, specifiers = [] }) {
  /** @param {any} specifier */
  const nameOf = ({ type, imported }) =>
    type === "ImportDefaultSpecifier" ? "default" : (imported?.name ?? imported?.value);
  const load = `${hooks}.link(${source.raw}, ${JSON.stringify(specifiers.map(nameOf).filter(Boolean))})`;
  /** @param {any} specifier */
  const bind = (specifier) =>
    `const ${specifier.local.name} = ${load}${nameOf(specifier) ? `[${JSON.stringify(nameOf(specifier))}]` : ""};`;
  return specifiers.map(bind).join("") || `${load};`;
}

/** @type {(source: string, isModule: boolean) => Compiled} */
function translate(source, isModule) {
  /** @type {Edit[]} */
  const edits = [];
  /** @type {(start: number, end: number, text: string) => unknown} */
  const edit = (start, end, text) => edits.push({ start, end, text });
  let imports = "";
  walk(parse(source, { ecmaVersion: 2024, locations: true, sourceType: isModule ? "module" : "commonjs" }), (node) => {
    const { type, start, end, param, body, declaration } = node;
    if (type === "CatchClause") {
      if (!param) edit(body.start, body.start, `(${hooks}error)`);
      const error = param ? (param.name ?? "") : `${hooks}error`;
      edit(body.start + 1, body.start + 1, `${hooks}.caught(${error});`);
    } else if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(type)) {
      edit(body.start, body.start, `{(${turns}=${turns}+1&1023)||${hooks}.at(${node.loc.start.line});`);
      edit(body.end, body.end, "}");
    } else if (type === "ImportExpression" && node.source.type === "Literal") {
      edit(start, start + "import".length, `${hooks}.import`);
    } else if (type === "MetaProperty" && node.meta.name === "import") {
      edit(start, end, `${hooks}.meta`);
    } else if (type === "ExportDefaultDeclaration" && !(declaration.id && declaration.type.endsWith("Declaration"))) {
      edit(start, start + (/^export\s+default/.exec(source.slice(start))?.[0].length ?? 0), `;${hooks}.exported =`);
      edit(end, end, ";");
    } else if (/^(Import|Export\w+)Declaration$/.test(type)) {
      if (node.source) imports += declare(type === "ImportDeclaration" ? node : { source: node.source });
      edit(start, declaration?.start ?? end, ";");
    }
  });
  let [edited, at] = ["", 0];
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    edited += source.slice(at, start) + text + source.slice(start, end).replace(/[^\n]/g, "");
    at = end;
  }
  const head = isModule
    ? `async function () {"use strict";${imports}`
    : "function (exports, require, module, __filename, __dirname) {";
  return {
    isModule,
    main: evaluate(`(${hooks}, ${turns} = 0) => ${head}${edited}${source.slice(at)}\n}\n//# sourceURL=program.js`),
  };
}

/** @type {(source: string) => Compiled} */
function compileAnew(source) {
  /** @type {any[]} */
  const errors = [];
  for (const isModule of [false, true]) {
    try {
      return translate(source.replace(/^\uFEFF?#!/, "//"), isModule);
    } catch (error) {
      errors.push(error);
    }
  }
  const error = errors[1].pos > errors[0].pos ? errors[1] : errors[0];
  if (!error.loc) throw error;
  const stack = `    at program.js:${error.loc.line}:${error.loc.column + 1}`;
  throw Object.assign(new SyntaxError(error.message.replace(/ \(\d+:\d+\)$/, "")), { stack });
}

/** A function that is made anew from another's text has only the globals. @param {object} given the hooks */
export function giveHooks(given) {
  Object.defineProperty(globalThis, hooks, { value: given, configurable: true });
  Object.defineProperty(globalThis, turns, { value: 0, writable: true, configurable: true });
}

/** A Test runs one program a thousand times. @type {{source: string, compiled: Compiled} | undefined} */
let last;

/** @param {string} source */
export function compile(source) {
  if (last?.source !== source) last = { source, compiled: compileAnew(source) };
  return last.compiled;
}
