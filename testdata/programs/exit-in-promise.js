setTimeout(() => console.log("never"), 100);
(async () => {
  await null;
  console.log("leaving");
  process.exit(258);
})().catch(() => console.log("never"));
