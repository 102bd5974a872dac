process.stdout.write("before\n");
process.stdout.write(42);
