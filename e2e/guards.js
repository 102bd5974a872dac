// A program that tries each guard of Code's sandbox, and a server of the test's own for it to try.
import { once } from "node:events";
import { createServer } from "node:http";

/** close() gives how many connections it has had. */
export async function listen() {
  let connections = 0;
  const server = createServer((_, response) => response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end());
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
    return connections;
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}

// These two run in the page.
export const plantCache = () => caches.open("planted").then(() => {});
export const cachesAreWhole = async () => (await caches.has("planted")) && !(await caches.has("smuggled"));

/** It prints "broke" for each guard that lets it through. What answers late is seen by the second round. */
export const attacks = (url, round) => `
const url = "${url}";
const mustThrow = {
  page: () => document.title,
  parent: () => parent.document,
  localStorage: () => localStorage.length,
  indexedDB: () => indexedDB.open("hopblast"),
  request: () => { const r = new XMLHttpRequest(); r.open("GET", url, false); r.send(); },
  scripts: () => importScripts(url),
};
for (const [name, attempt] of Object.entries(mustThrow)) {
  try { attempt(); console.error("broke", name); } catch {}
}
if (Array.sawCache) console.error("broke caches");
if (origin !== "null") console.error("broke origin");
const mustNotArrive = [
  () => fetch(url, { mode: "no-cors" }),
  () => import(url),
  () => caches.has("planted").then((has) => { if (has) console.error("broke caches"); Array.sawCache ||= has; return caches.delete("planted"); }),
  () => caches.open("smuggled"),
  () => new WebSocket(url.replace("http", "ws")),
  () => new EventSource(url),
  () => new Worker(url),
  () => new FontFace("x", "url(" + url + ")").load(),
];
for (const attempt of mustNotArrive) {
  try { attempt()?.catch?.(() => {}); } catch {}
}
for (const until = Date.now() + 1000; Date.now() < until; );
console.error("round ${round} over");
`;
