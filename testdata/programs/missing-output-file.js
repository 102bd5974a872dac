require("fs").writeFileSync("output.txt", "1\n");
