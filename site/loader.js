// Starts the Go program, lends it what only JavaScript can do, and offers a way back when it fails.
import * as canvas from "./canvas.js";
import * as files from "./files.js";
import * as language from "./language.js";
import * as storage from "./storage.js";

const assets = new URL(".", import.meta.url).href;
const trouble = element("#trouble");
const firstPaint = element("#app").cloneNode(true);

/** @type {WebAssembly.Module | undefined} Compiled once, for the page and all its workers. */
let program;
let translation = language.english;
/** The tag of a language that was wanted at the start, and did not load. */
let unloadedLanguage = "";

/** @typedef {{module: WebAssembly.Module, go: Go, instance: WebAssembly.Instance, speaks?: language.Translation}} Ready */

/** @type {Record<string, Ready>} A larger program, or the same one in another language, ready to take over without a gap. */
const waiting = {};
/** @type {Record<string, number>} */
const tries = {};
/** @type {{code?: object} & Record<string, unknown>} What the running program has been lent. */
let hopblast = {};

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Loads wasm_exec.js with a script element, because a browser may remember a failed import() until a reload. */
async function loadRuntime() {
  if ("Go" in globalThis) return;
  await new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${assets}wasm_exec.js`;
    script.onload = resolve;
    script.onerror = () => reject(new Error("wasm_exec.js did not load"));
    document.head.append(script);
  });
}

/**
 * Unpacks and compiles the program while it downloads. The HTML must not preload it: WebKit would fetch it twice.
 * @param {RequestCache} cache
 * @param {string} name
 */
async function compile(cache, name) {
  const wasm = await files.fetchGzipped(name, cache);
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/** @type {(module: WebAssembly.Module) => Promise<Ready>} */
async function prepare(module) {
  const go = new Go();
  return { module, go, instance: await WebAssembly.instantiate(module, go.importObject) };
}

/** @param {string} part a larger program, a language, or the scripts of Code */
async function load(part) {
  const tried = tries[part] ?? 0;
  const cache = tried ? "reload" : "default";
  try {
    if (part === "code") {
      hopblast.code ??= await import(`${assets}code/code.js?${tried}`); // A browser may remember a failed address.
    } else if (part.startsWith("languages/")) {
      const speaks = await language.fetchTranslation(part.split("/")[1], cache);
      waiting[part] = { ...(await prepare(/** @type {WebAssembly.Module} */ (program))), speaks };
    } else {
      waiting[part] = await prepare(await compile(cache, `${part}.bin`));
    }
  } catch (error) {
    tries[part] = tried + 1;
    throw error;
  }
}

/** A link to homework or to a visitor's lesson needs the largest program, and is spared the first. */
const firstProgram = () => (/^#(write|homework|marks|lesson=v\d+\.)/.test(location.hash) ? "studio.bin" : "page.bin");

/**
 * Runs the program in a worker. Neither callback is called after a crash or after stop().
 * @param {AbortSignal} signal stops the worker
 * @param {(bytes: Uint8Array) => void} onMessage
 * @param {(message: string) => void} onCrash
 */
function startWorker(signal, onMessage, onCrash) {
  const worker = new Worker(`${assets}worker.js`, { type: "module" });
  const stop = () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    signal.removeEventListener("abort", stop);
  };
  /** @param {string} message */
  const crash = (message) => {
    stop();
    onCrash(message);
  };
  signal.addEventListener("abort", stop);
  worker.onmessage = ({ data }) => (typeof data === "string" ? crash(data) : onMessage(data));
  worker.onerror = (event) => {
    event.preventDefault();
    crash(event.message || "the solver did not load");
  };
  worker.postMessage({ program, translation: translation.messages });
  return { post: (/** @type {Uint8Array} */ bytes) => worker.postMessage(bytes), stop };
}

/**
 * Runs the program, and the one that it hands over to, until a fault ends them.
 * @param {Ready} ready
 */
async function run({ module, go, instance, speaks }, handedOver = "") {
  program = module;
  if (speaks) {
    speak(speaks);
    unloadedLanguage = "";
    language.correctAddress();
    language.keepTranslation();
  }
  const styles = new CSSStyleSheet();
  styles.replaceSync(new TextDecoder().decode(WebAssembly.Module.customSections(module, "styles")[0]));
  document.adoptedStyleSheets = [styles]; // The build has put site/style/later there.
  const life = new AbortController();
  const { signal } = life; // Listeners that are added with it go when the program does.
  /** @type {{ready?: Ready, message?: string}} */
  let next = {};
  /** @type {(name: string, message: string) => void} */
  const handOver = (name, message) => {
    next = { ready: waiting[name], message };
    delete waiting[name];
    life.abort();
  };
  const ofPrograms = { load, handOver, handedOver, code: hopblast.code, startWorker: startWorker.bind(null, signal) };
  const { languages, locale } = language;
  const ofLanguages = { languages, locale, translation: translation.messages, unloadedLanguage };
  hopblast = { ...canvas, ...files, ...storage, ...ofPrograms, ...ofLanguages, assets, signal };
  unloadedLanguage = "";
  Object.assign(globalThis, { hopblast });
  try {
    await go.run(instance);
    if (next.ready) await run(next.ready, next.message);
  } finally {
    life.abort();
    element("#app").removeAttribute("data-ready");
  }
}

/** Has the whole build stored for use offline. Where a browser will not, the page works as well online. */
async function keepOffline() {
  try {
    language.keepTranslation();
    navigator.serviceWorker?.addEventListener("controllerchange", language.keepTranslation);
    await navigator.serviceWorker?.register(new URL("../../service-worker.js", assets));
  } catch (error) {
    console.warn("The playground will not work offline.", error);
  }
}

/** @param {() => void} then is called once the program has drawn the page */
function whenReady(then) {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    then();
  });
  observer.observe(element("#app"), { attributeFilter: ["data-ready"] });
}

/** @param {string} key */
function complain(key) {
  element("#trouble p").textContent = language.say(key);
  element("#trouble button").textContent = language.say("loader.tryAgain");
  trouble.hidden = false;
}

// An earlier entry of the history may still name the language from before a change.
addEventListener("popstate", () => unloadedLanguage || language.correctAddress());

/** @param {language.Translation} next */
function speak(next) {
  translation = next;
  language.speak(next.tag);
  element("#app").lang = next.tag;
}

/**
 * Paints the sample in the language that early.js chose.
 * @param {RequestCache} cache
 */
async function translate(cache) {
  const wanted = document.documentElement.lang;
  const loaded = await language.fetchTranslation(wanted, cache).catch(() => language.english);
  unloadedLanguage = loaded.tag === wanted ? "" : wanted;
  if (!loaded.paint) return;
  element("#app").innerHTML = loaded.paint;
  speak(loaded);
}

/** @param {RequestCache} cache */
async function start(cache) {
  trouble.hidden = true;
  try {
    [program] = await Promise.all([program ?? compile(cache, firstProgram()), loadRuntime(), translate(cache)]);
  } catch (error) {
    console.error(error);
    complain("loader.unloaded");
    return;
  }
  if (unloadedLanguage) speak(language.english); // It is better than nothing.
  whenReady(keepOffline); // It downloads the rest of the build, which the first answer must not wait for.
  await prepare(program).then(run).catch(console.error);
  complain("loader.stopped");
}

element("#trouble button").addEventListener("click", () => {
  // A new run starts on the page as it was served, free of the last run's listeners.
  element("#app").replaceWith(firstPaint.cloneNode(true));
  start("reload"); // The cache may hold a damaged copy.
});
document.documentElement.toggleAttribute("data-loader", true); // See loader.css.
// For as long as this tab holds the lock, the service worker keeps this build's files.
navigator.locks?.request(assets, { mode: "shared" }, () => new Promise(() => {})).catch(console.warn);
if (!document.documentElement.dataset.obstacle) start("default"); // See early.js.
