setTimeout(() => {
  Promise.reject(new Error("lost"));
  setImmediate(() => console.log("never"));
});
