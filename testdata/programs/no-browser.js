console.log(typeof window, typeof self, typeof prompt, typeof document, typeof navigator, typeof postMessage, typeof print);
console.log(typeof name, typeof close, typeof location, typeof readline, typeof global, typeof Object.groupBy, typeof new Set().union);
