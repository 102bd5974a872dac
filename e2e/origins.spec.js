// Browsers trust localhost as they trust HTTPS, so these tests reach loopback by another name.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { answer, test as base, click, open, press, reload, settled, wholeChromium } from "./playground.js";
import { servers } from "./servers.js";

const name = "school.test";

const test = base.extend({
  servers,
  serviceWorkers: "allow",
  launchOptions: async ({ launchOptions }, use) => {
    // A service worker ignores Playwright's ignoreHTTPSErrors.
    const args = [`--host-resolver-rules=MAP ${name} 127.0.0.1`, "--no-proxy-server", "--ignore-certificate-errors"];
    // The headless shell lets no page write to the clipboard unasked.
    await use({ ...launchOptions, executablePath: wholeChromium(), args: [...launchOptions.args, ...args] });
  },
});

function selfSigned() {
  const [key, cert] = ["key.pem", "cert.pem"].map((file) => test.info().outputPath(file));
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${name}`.split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "pipe" });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

/** Presses Copy link, and gives the link. */
async function copyLink(page) {
  await press(page, "Share");
  await press(page, "Copy link");
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

/** What the clipboard holds, as a visitor would find out. */
async function pasted(context) {
  const notes = await context.newPage();
  await notes.setContent("<textarea></textarea>");
  await notes.getByRole("textbox").press("ControlOrMeta+v");
  return notes.getByRole("textbox").inputValue();
}

test("over HTTPS, Copy link copies", async ({ page, context, servers }) => {
  const { port } = await servers.mirror(selfSigned());
  await open(page, null, `https://${name}:${port}/`);
  const link = await copyLink(page);
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  expect(link).toContain(`https://${name}:${port}/#`);
  expect(await pasted(context)).toBe(link);
});

test("over HTTPS, one visit is enough to work offline", async ({ page, context, servers }) => {
  const { port, stop } = await servers.mirror(selfSigned());
  await open(page, null, `https://${name}:${port}/`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  stop();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await reload(page);
  await click(page, 2, 4);
  await page.keyboard.type("x");
  await expect(answer(page)).toContainText("no Y");
});

test("over plain HTTP, Copy link leaves the link selected for the keyboard", async ({ page, context, servers }) => {
  const { port } = await servers.mirror();
  await open(page, null, `http://${name}:${port}/`);
  const link = await copyLink(page);
  await expect(page.getByRole("dialog")).toContainText("It is selected, for you to copy.");
  await page.keyboard.press("ControlOrMeta+c");
  expect(link).toContain(`http://${name}:${port}/#`);
  expect(await pasted(context)).toBe(link);
});

test("over plain HTTP, work is saved and an open tab outlasts the network", async ({ page, servers }) => {
  const { port, stop } = await servers.mirror();
  await open(page, null, `http://${name}:${port}/`);
  expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  await click(page, 2, 4);
  await page.keyboard.type("x");
  await settled(page);
  await reload(page);
  await expect(answer(page)).toContainText("no Y");
  stop();
  await click(page, 2, 1);
  await page.keyboard.type("dx");
  await expect(answer(page)).toContainText("no G or Y");
  await press(page, "My work");
  await expect(page.locator(".piece")).toHaveCount(1);
});
