class Point { x = 1; }
console.log(new Point(), new Date(0), /a/g, Symbol("x"), Object.create(null), new Array(5), ["it's"], "half \ud800");
