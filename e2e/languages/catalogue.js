// The catalogues as the tests need them, and a made-up language.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export function readCatalogue(tag) {
  const file = tag === "en" ? "internal/text/en.properties" : `site/languages/${tag}/messages.properties`;
  const lines = readFileSync(file, "utf8").matchAll(/^([\w.]+) = (.*)$/gm);
  return Object.fromEntries([...lines].map(([, key, message]) => [key, message]));
}

const plain = "abcdefghijklmnopqrstuvwxyz";
const accented = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž";

/** Accents every letter, and makes each word 40% longer. What is inside an odd number of braces is syntax. */
function disguise(message) {
  let depth = 0;
  let owed = 0.5;
  return message.replace(/./g, (char) => {
    depth += (char === "{") - (char === "}");
    if (depth % 2 || char === "}" || char === "{") return char;
    owed += 0.4;
    const letter = accented[plain.indexOf(char.toLowerCase())];
    if (!letter) return char;
    const extra = Math.floor(owed);
    owed -= extra;
    return (char < "a" ? letter.toUpperCase() : letter) + letter.repeat(extra);
  });
}

/** Has the site serve the made-up language as Spanish, with the lessons that hold no Latin letters. */
export async function makeUpLanguage(context) {
  const english = Object.entries(readCatalogue("en"));
  const catalogue = Object.fromEntries(english.map(([key, message]) => [key, disguise(message)]));
  const messages = Object.entries({ tag: "es", ...catalogue }).map(([key, message]) => `${key} = ${message}\n`);
  const body = gzipSync(JSON.stringify({ messages: messages.join(""), paint: "<div></div>" }));
  await context.route("**/languages/es/messages.bin", (route) => route.fulfill({ body }));
  await context.route("**/languages/es/lessons.bin", (route) =>
    route.continue({ url: route.request().url().replace("/es/", "/zh/") }),
  );
  return catalogue;
}
