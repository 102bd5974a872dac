const data = require("fs").readFileSync(0);
let at = 0;
function nextInt() {
  while (data[at] < 48) at++;
  let n = 0;
  while (data[at] >= 48) n = n * 10 + data[at++] - 48;
  return n;
}
console.log(nextInt() + nextInt(), data.length, data.subarray(4, 6).toString(), data.slice(0, 3), `${data}`.length);
console.log(data.toString("latin1").length, data.indexOf(10), data.latin1Slice(0, 3), require("fs").readFileSync(0).length);
