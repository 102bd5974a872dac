console.log(require("fs").readdirSync(".").length > 0);
