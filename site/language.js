// The language that early.js has chosen, or the visitor since.
import { fetchAsset, fetchGzipped } from "./files.js";

/** @typedef {{tag: string, messages: string, paint?: string}} Translation The paint is the solved sample, as HTML. */

const root = document.documentElement;

/** @type {Translation} Its messages are part of the program. */
export const english = { tag: "en", messages: "" };

/** @type {Record<string, Record<string, string>>} For each language, what is said while no program runs. */
export const languages = JSON.parse(document.querySelector("#languages")?.textContent ?? "");

/** @param {string} key */
export const say = (key) => languages[root.lang][key];

/** @type {(tag: string, cache: RequestCache) => Promise<Translation>} */
export async function fetchTranslation(tag, cache) {
  if (tag === english.tag) return english;
  return { tag, ...(await new Response(await fetchGzipped(`languages/${tag}/messages.bin`, cache)).json()) };
}

/** @param {string} tag */
export function speak(tag) {
  root.lang = tag;
  document.title = say("loader.title");
}

/** A link's language goes before the stored one, so it would undo a choice at the next reload. */
export function correctAddress() {
  const url = new URL(location.href);
  if (!url.searchParams.has("lang")) return;
  url.search = url.search.replace(/\blang(=[^&]*)?/, `lang=${root.lang}`);
  history.replaceState(history.state, "", url);
}

/** The service worker stores a language as it passes through, which it cannot on a first visit. */
export function keepTranslation() {
  if (root.lang === english.tag || !navigator.serviceWorker?.controller) return;
  for (const name of ["messages.bin", "lessons.bin"]) fetchAsset(`languages/${root.lang}/${name}`).catch(console.warn);
}

/** The page's language as the visitor's country has it, if the browser tells. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(`${root.lang}-`)) ?? root.lang;
