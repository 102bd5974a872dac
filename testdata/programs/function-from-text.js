function sum(n) {
  let total = 0;
  for (let i = 0; i < n; i++) total += i;
  return total;
}
console.log(new Function(`return ${sum}`)()(5000));
