// The language that early.js has chosen, or the visitor since.
import { fetchGzipped, keep, orMove } from "./assets.js";

/** @typedef {{messages: string, paint?: string}} Translation The paint is the solved sample, as HTML. */

const root = document.documentElement;

/** @type {Record<string, Record<string, string>>} For each language, what is said while no program runs. */
export const languages = JSON.parse(document.querySelector("#languages")?.textContent ?? "");

/** @param {string} key */
export const say = (key) => languages[root.lang][key];

/** @type {Record<string, Translation>} English is part of the program. */
const fetched = { en: { messages: "" } };
/** @type {Set<string>} The browser's cache may hold a damaged copy of these. */
const failed = new Set();

/** The messages of the language in use. */
export const translation = () => fetched[root.lang].messages;

/** @param {string} tag */
export async function fetchTranslation(tag) {
  try {
    const cache = failed.has(tag) ? "reload" : "default";
    fetched[tag] ??= await new Response(await fetchGzipped(`languages/${tag}/messages.bin`, cache)).json();
    return fetched[tag];
  } catch (error) {
    failed.add(tag);
    throw error;
  }
}

/** @param {string} tag */
export async function fetchLanguage(tag) {
  const chooseForNextBuild = () => {
    localStorage.setItem("hopblast-language", tag); // early.js reads it.
    correctAddress(tag);
  };
  const { messages } = await orMove(fetchTranslation(tag), chooseForNextBuild);
  return new TextEncoder().encode(messages);
}

/** @param {string} tag of a language that has been fetched */
export function show(tag) {
  root.lang = tag;
  document.querySelector("#app")?.setAttribute("lang", tag);
  document.title = say("loader.title");
  keep(`languages/${tag}`);
}

let chosen = "";

/** @param {string} tag of a language that the visitor chose, and that has been fetched */
export function speak(tag) {
  chosen = tag;
  show(tag);
  correctAddress(tag);
}

/** @param {string} tag A link's language goes before the stored one, so it would undo a choice at the next reload. */
function correctAddress(tag) {
  const url = new URL(location.href);
  if (!url.searchParams.has("lang")) return;
  url.search = url.search.replace(/\blang(=[^&]*)?/, `lang=${tag}`);
  history.replaceState(history.state, "", url);
}

// An earlier entry of the history may still name the language from before a change.
addEventListener("popstate", () => chosen && correctAddress(chosen));

/** The page's language as the visitor's country has it, if the browser tells. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(`${root.lang}-`)) ?? root.lang;
