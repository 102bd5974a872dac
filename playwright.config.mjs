import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// Settings: PORT to serve on, HOPBLAST for the binary under test, CHROMIUM and FIREFOX for the browsers.
const address = `127.0.0.1:${process.env.PORT ?? 8173}`;
const hopblast = process.env.HOPBLAST ?? "bin/hopblast";
// The headless shell is Chromium without its windows, which cost more than a short test does.
const chromium = execFileSync(`${import.meta.dirname}/scripts/find-chromium`, ["chromium-headless-shell"]);
const args = [
  "--site-per-process", // As the whole browser does.
  "--js-flags=--wasm-tiering-budget=2000000000", // A visit of seconds gains nothing from optimising any but the hottest code.
];

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 3, // One more than a small machine has cores, since tests also wait.
  build: { external: ["**/*"] }, // They are plain JavaScript.
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000, // These only end a test that hangs. Speed is for the benchmarks.
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://${address}/`,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block", // They would hide requests from page.route. offline.spec.js allows them.
    screenshot: "only-on-failure",
    launchOptions: { executablePath: `${chromium}`.trim(), args },
  },
  projects: [
    { name: "firefox", testDir: "e2e/engines", use: { browserName: "firefox" } },
    { name: "webkit", testDir: "e2e/engines", use: { browserName: "webkit" } },
    { name: "chromium", testIgnore: "e2e/engines/**" }, // Last, since it ends with short tests.
  ],
  webServer: { command: `"${hopblast}" serve --addr ${address}`, url: `http://${address}/` },
});
