(async () => {
  for await (const chunk of process.stdin) process.stdout.write(chunk);
  console.log(process.stdin.isTTY, process.stdout.isTTY);
})();
