process.openStdin().addListener("data", (data) => console.log(data.toString().trim().length));
