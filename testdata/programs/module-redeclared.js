const module = 1000000007;
console.log(5 % module, typeof require);
