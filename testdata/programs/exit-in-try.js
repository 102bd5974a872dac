let turns = 0;
while (true) {
  try {
    if (++turns === 3) process.exit(0);
    console.log(turns);
  } catch {
    console.log("never");
  }
}
