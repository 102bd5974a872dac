console.log([[1]]);
require("util").inspect.defaultOptions.depth = 0;
console.log([[1]]);
