process.stdin.on("readable", () => {
  for (let part; (part = process.stdin.read(8)); ) console.log(part.toString("hex"));
});
