const dive = (depth) => dive(depth + 1) + 1;
try { console.log(dive(0)); } catch (error) { console.log(-1); }
