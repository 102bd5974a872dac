console.log("never");
let a = (1;
