try { require("v8").setFlagsFromString("--stack-size=2000"); } catch {}
console.log(1);
