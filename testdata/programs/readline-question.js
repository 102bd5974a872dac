const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
rl.question("Size? ", (size) => rl.question("Word? ", (word) => {
  console.log(size, word);
  rl.prompt();
  rl.close();
}));
