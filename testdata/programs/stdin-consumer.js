require("stream/consumers").text(process.stdin).then((text) => console.log(text.toUpperCase()));
