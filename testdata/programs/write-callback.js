process.stdout.write("a\n", () => {
  console.log("written");
  process.exit(0);
});
console.log("b");
