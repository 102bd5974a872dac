const dive = (depth) => dive(depth + 1) + 1;
(async () => console.log(dive(0)))().catch(console.error);
