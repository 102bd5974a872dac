// Lints the Python driver and checks its format, or with --write formats it. Ruff's npm package has no command.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import ruff from "@astral-sh/ruff-wasm-nodejs";

const folder = "site/code/inside/driver";
const settings = {
  "line-length": 120,
  "target-version": "py314",
  lint: { select: ["E", "W", "F", "I", "B", "UP", "ANN", "RUF"], ignore: ["ANN401"] },
};
const workspace = new ruff.Workspace(settings, ruff.PositionEncoding.Utf16);

/** @param {string} message */
function complain(message) {
  console.error(message);
  process.exitCode = 1;
}

for (const name of readdirSync(folder).filter((name) => name.endsWith(".py"))) {
  const path = `${folder}/${name}`;
  if (process.argv.includes("--write")) writeFileSync(path, workspace.format(readFileSync(path, "utf8")));
  const source = readFileSync(path, "utf8");
  if (workspace.format(source) !== source) complain(`${path}: not formatted; run make format`);
  for (const { start_location, code, message } of workspace.check(source)) {
    complain(`${path}:${start_location.row}: ${code} ${message}`);
  }
}
