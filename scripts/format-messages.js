// The referee of internal/teach/translation/icu_test.go. It reads a language as JSON, and writes what
// intl-messageformat makes of each message, with every choice of a select and a spread of counts.
import { json } from "node:stream/consumers";
import { IntlMessageFormat } from "intl-messageformat";

const { tag, messages } = await json(process.stdin);
const counts = [0, 1, 2, 3, 5, 11, 21, 100, 101, 199, 200, 201, 999, 1000, 1001, 12345, 1e6, 1234567, -1, -123, -1234];
const words = ["Bob", "", "{n} # '' <b> 学"];
const type = { argument: 1, number: 2, select: 5, plural: 6 };

// A catalogue chooses its own mark for thousands, and has it from four digits on. CLDR's Spanish has a dot, from five.
const digits = new Intl.NumberFormat(tag, { useGrouping: "always" });
const marked = (part) => (part.type === "group" ? messages["common.thousands"] : part.value);
const formatters = {
  getNumberFormat: () => ({ format: (n) => digits.formatToParts(n).map(marked).join("") }),
  getPluralRules: (...settings) => new Intl.PluralRules(...settings),
};

/** Gathers the values to try for each name. A name that is counted or chosen by takes no others. */
function spread(parts, values = new Map()) {
  for (const { type: is, value: name, options = {} } of parts) {
    if (is === type.argument && !values.has(name)) values.set(name, [...words, 1234]);
    if (is === type.number || is === type.plural) values.set(name, counts);
    if (is === type.select && values.get(name) !== counts) {
      const choices = "true" in options ? [true, false] : [...Object.keys(options), "none of them"];
      values.set(name, [...choices, ...(values.get(name) ?? [])]);
    }
    for (const option of Object.values(options)) spread(option.value, values);
  }
  return values;
}

/** Gives every combination, or of very many an even sample. */
function* combinations(values) {
  const all = [...values.values()].reduce((product, { length }) => product * length, 1);
  const stride = all > 2000 ? 1_000_003 : 1; // a prime, so that it comes to every value of every name
  for (let i = 0; i < Math.min(all, 2000); i++) {
    let rest = (i * stride) % all;
    const chosen = {};
    for (const [name, list] of values) {
      chosen[name] = list[rest % list.length];
      rest = Math.floor(rest / list.length);
    }
    yield chosen;
  }
}

const cases = Object.entries(messages).flatMap(([key, message]) => {
  // Tags are the library's own addition to ICU.
  const real = new IntlMessageFormat(message, tag, undefined, { formatters, ignoreTag: true });
  return [...combinations(spread(real.getAst()))].map((values) => ({ key, values, want: real.format(values) }));
});
console.log(JSON.stringify(cases));
