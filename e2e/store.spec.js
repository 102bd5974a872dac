// The store against a real IndexedDB. The rules of merging are tested in Go.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import * as visitor from "./playground.js";

const { open, press, reload, settled, test, testdata } = visitor;

const released = (name) => JSON.parse(testdata(`released/cff465a/${name}.json`));
const card = (page, name) => page.locator(".piece .card", { hasText: name });
const draft = (page) => page.getByRole("textbox", { name: "Lesson text" });

async function backUp(page) {
  const download = page.waitForEvent("download");
  await press(page, "Back up everything");
  return readFileSync(await (await download).path());
}

const restore = (page, buffer) =>
  page.getByLabel("Restore a backup").setInputFiles({ name: "work.txt", mimeType: "text/plain", buffer });

/** Leaves the storage as the second release did, with its connection to the database still open. */
async function leaveReleased(page) {
  await page.goto("notices.txt");
  await page.evaluate(
    async ([database, local]) => {
      Object.assign(localStorage, local);
      const request = indexedDB.open("hopblast", 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("work");
        for (const [key, value] of Object.entries(database)) store.put(value, key);
      };
      await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    },
    [released("database"), released("local")],
  );
}

for (const [device, options] of Object.entries({ desktop: {}, phone: visitor.phone })) {
  test.describe(device, () => {
    test.use(options);
    test("all that the second release stored is in one list", async ({ page, context }) => {
      await leaveReleased(await context.newPage());
      await open(page, null, "./#my-work");
      for (const name of ["SEA and RAIN", "my solver.py", "拼单词", "Chosen maps: marks", "Stars in Chimp Island"]) {
        await expect(card(page, name)).toHaveCount(1);
      }
      await visitor.expectAccessible(page);
      await card(page, "Chosen maps Pupil Ñ").click();
      await press(page, "Hand in");
      await expect(page.getByLabel("Hand-in code")).toHaveValue(released("codes")["Chosen maps"]["Pupil Ñ"]);
    });
  });
}

test("a connection that the browser has closed is opened again, and a failed read gives no backup", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      if (sessionStorage.broken) throw new DOMException("lost", "UnknownError");
      return transaction.apply(this, args);
    };
  });
  await open(page);
  await visitor.importText(page, "2 CA XT 1 CAT");
  await page.evaluate(() => window.connection.close());
  await press(page, "My work");
  await expect(card(page, "CAT")).toBeVisible();
  await page.evaluate(() => window.connection.close());
  expect(`${await backUp(page)}`).toContain("grid CA XT");

  let downloads = 0;
  page.on("download", () => downloads++);
  await page.evaluate(() => sessionStorage.setItem("broken", "true"));
  await press(page, "Back up everything");
  await expect(page.getByText("No backup was made")).toBeVisible();
  await reload(page);
  await expect(page.getByRole("alert")).toContainText("could not be read");
  await expect(page.getByText("Nothing here yet")).toBeHidden();
  await page.evaluate(() => sessionStorage.removeItem("broken"));
  await press(page, "Try again");
  await expect(card(page, "CAT")).toBeVisible();
  expect(downloads).toBe(0);
});

test("two tabs in one draft, and a restore over it, lose no text", async ({ page, context }) => {
  await open(page, null, "./#write");
  await draft(page).fill("# First");
  await open(page, null, "./#my-work");
  const backup = await backUp(page);
  await card(page, "First").click();
  const second = await context.newPage();
  await open(second, null, page.url());
  await Promise.all([draft(page).fill("# Left"), draft(second).fill("# Right")]);
  for (const [tab, text] of [
    [page, "# Left"],
    [second, "# Right"],
  ]) {
    await settled(tab);
    await reload(tab);
    await expect(draft(tab)).toHaveValue(text);
  }
  await open(page, null, "./#my-work");
  await restore(page, backup);
  await expect(page.locator(".piece")).toHaveCount(3);
  await card(page, "First").click();
  await expect(draft(page)).toHaveValue("# First");
});

test("what is typed as a tab closes is there in the next", async ({ page, context }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const wait = () => Object.assign(this.get(""), { onsuccess: wait }); // so that the transaction never ends
      wait();
      return put.apply(this, args);
    };
  });
  await open(page, null, "./#write");
  await draft(page).fill("# Last words");
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  const next = await context.newPage();
  await open(next, null, "./#my-work");
  await expect(card(next, "Last words")).toBeVisible();
});
