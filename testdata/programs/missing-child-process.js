console.log(String(require("child_process").execSync("echo 1")));
