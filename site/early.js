// Runs before the first paint. The HTML holds the sample, which must not flash by when another puzzle is coming.
try {
  const own =
    location.hash.length > 1 ||
    Boolean(sessionStorage.getItem("hopblast/mode")) ||
    Object.keys(localStorage).some((key) => key.startsWith("hopblast/"));
  document.documentElement.classList.toggle("own-puzzle", own);
} catch {
  // Storage is blocked, so no work was saved.
}
