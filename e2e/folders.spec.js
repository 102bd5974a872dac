import { mkdirSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { open, press, settled, test } from "./playground.js";

/** More folders than Chromium lists at a time. They hold Java, so nothing has to be run. */
const size = 105;

function writeClass(folder) {
  for (let id = 1; id <= size; id++) {
    const own = `${folder}/王 ${id}_${id}_assignsubmission_file/src`;
    mkdirSync(own, { recursive: true });
    writeFileSync(`${own}/Main.java`, "class Main {}");
  }
  writeFileSync(`${folder}/.DS_Store`, "");
}

/** Only a drag from outside the page can hold a folder. */
async function drop(page, folder) {
  await settled(page);
  const { x, y } = await page.getByRole("heading", { level: 1 }).boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data });
  }
}

const choose = (page, folder) => page.getByLabel("Choose a folder").setInputFiles(folder);

for (const [how, handOver] of Object.entries({ dropped: drop, chosen: choose })) {
  test(`a folder that is ${how} gives a row for each student`, async ({ page }, info) => {
    writeClass(info.outputPath("class"));
    await open(page, undefined, "./#lessons");
    await press(page, "Mark programs");
    await handOver(page, info.outputPath("class"));
    await expect(page.getByText(`${size} hand-ins cannot be run`)).toBeVisible();
    await expect(page.getByRole("row", { name: /^王 7 7/ })).toContainText("written in Java");
  });
}
