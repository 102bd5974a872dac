process.stdout.cork();
console.log(1);
process.stdout.write(new Uint8Array([50, 10]));
process.stdout.uncork();
process.stdout.end("3\n");
