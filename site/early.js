// Runs before the first paint, and in browsers too old for the rest. So it is written in ES5.
(function () {
  var root = document.documentElement;
  /** @type {Record<string, Record<string, string>>} */
  var languages = JSON.parse(/** @type {HTMLElement} */ (document.querySelector("#languages")).textContent);

  /** Gives the key of the message that says why the playground cannot run here, if it cannot. */
  function findObstacle() {
    // The last of the page's needs to arrive in Safari (two), in Firefox and in Chrome.
    var recent =
      "DecompressionStream" in window &&
      "OffscreenCanvas" in window &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("height", "1dvh");
    if (!recent) return "loader.tooOld";
    if (!("WebAssembly" in window)) return "loader.unsupported";
    // Modules and workers load only where the page has an origin.
    if (location.protocol === "file:") return "loader.fromFile";
    if (window.origin === "null") return "loader.sandboxed";
  }

  /** @param {Storage} store */
  function holdsWork(store) {
    return Object.keys(store).some(function (key) {
      return key.indexOf("hopblast/") === 0;
    });
  }

  function ownPuzzleIsComing() {
    try {
      return location.hash.length > 1 || holdsWork(sessionStorage) || holdsWork(localStorage);
    } catch (_) {
      return false; // Storage is blocked, so no work was saved.
    }
  }

  /** @param {string} key */
  function setting(key) {
    try {
      return /[?&]embed(&|$)/.test(location.search) ? null : localStorage.getItem(key);
    } catch (_) {
      return null; // Storage is blocked, so nothing was chosen.
    }
  }

  function isDark() {
    var chosen = setting("hopblast-theme");
    return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  }

  /** Takes the link's language, or the visitor's choice, or the browser's. A wish for es-MX is met by es. */
  function findLanguage() {
    var linked = /[?&]lang=([\w-]+)/.exec(location.search) || [];
    var wishes = [linked[1], setting("hopblast-language")].concat(navigator.languages);
    var longestFirst = Object.keys(languages).sort().reverse();
    for (var i = 0; i < wishes.length; i++) {
      var wish = (wishes[i] + "-").replace("_", "-").toLowerCase();
      for (var j = 0; j < longestFirst.length; j++) {
        if (wish.indexOf(longestFirst[j].toLowerCase() + "-") === 0) return longestFirst[j];
      }
    }
    return "en";
  }

  root.lang = findLanguage();
  var messages = languages[root.lang];
  document.title = messages["loader.title"];
  // loader.css shows it.
  root.style.setProperty("--silent", JSON.stringify(messages["loader.silent"]));
  if (isDark()) root.classList.add("dark");
  var obstacle = findObstacle();
  if (obstacle) {
    root.setAttribute("data-obstacle", obstacle);
    document.addEventListener("DOMContentLoaded", function () {
      var notice = /** @type {HTMLElement} */ (document.querySelector(".obstacle"));
      notice.textContent = messages[/** @type {string} */ (obstacle)];
      notice.hidden = false;
    });
  } else if (ownPuzzleIsComing()) {
    root.classList.add("own-puzzle"); // The HTML holds the sample, which must not flash by.
  }
})();
