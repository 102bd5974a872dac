import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { source } from "./coding.js";
import { expectAccessible, open, press, reload, test } from "./playground.js";
import { moodleZip, students } from "./submissions.js";

async function drop(page, { name, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...buffer]],
  );
  await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
}

async function download(page, name) {
  const saved = page.waitForEvent("download");
  await press(page, name);
  return readFileSync(await (await saved).path(), "utf8");
}

const rowOf = (page, { name }) => page.getByRole("row").filter({ hasText: name });

test("a class's zip is marked, through a reload, into the right table, CSV and feedback", async ({ page, context }) => {
  test.setTimeout(1_200_000);
  const sent = [];
  context.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await open(page, undefined, "./#lessons");
  await press(page, "Mark programs");
  await press(page, "Chimp Island");
  await page.getByRole("textbox", { name: "Seed" }).fill("7");
  await expectAccessible(page);
  await drop(page, moodleZip());

  await expect(rowOf(page, students[1])).toContainText("4 right", { timeout: 300_000 });
  await press(page, "Cancel");
  await press(page, "Carry on");
  await reload(page);
  const programs = students.filter((student) => student.stages);
  await expect(page.getByRole("status")).toContainText(`All ${programs.length} programs`, { timeout: 1_100_000 });
  await expect(page.locator(".commonest li").first()).toContainText(/^3 students .* how many sticks are left/);
  await expectAccessible(page);

  // A busy machine can make any program slow, so "fast" is asserted only where it cannot be had.
  const lines = (await download(page, "Export CSV")).trimEnd().split(/\r?\n/).slice(1);
  expect(lines).toHaveLength(students.length);
  for (const [i, student] of students.entries()) {
    const { id, name, file, stages, says = "" } = student;
    const cells = await rowOf(page, student).locator("th, td").allTextContents();
    const rights = [...(stages ?? "")].map((stage) => stage !== "-");
    expect.soft(cells[0]).toBe(`${name} ${id}`);
    expect
      .soft(
        cells.slice(2, 6).map((cell) => cell.startsWith("right")),
        name,
      )
      .toEqual(stages ? rights : Array(4).fill(false));
    expect.soft(cells[6], name).toContain(says);
    if (student.kind === "slow") expect.soft(cells[5], name).toBe("too slow");
    if (student.kind === "crashing") expect.soft(cells[2], name).toBe("crashed");

    const credit = stages
      ? `${rights.map((right) => (right ? "1,[01]" : "0,0"))},${rights.filter(Boolean).length},\\d,\\d,`
      : ",".repeat(11);
    expect
      .soft(lines[i])
      .toMatch(new RegExp(`^${`${id},${name},${stages ? file : ""},`.replace(/[+.]/g, "\\$&")}${credit}`));
    expect.soft(lines[i]).toContain(says);
  }
  expect(sent).toEqual([]);

  const wrong = students.find((student) => student.kind === "wrong");
  const cell = rowOf(page, wrong).getByRole("button", { name: "wrong", exact: true }).first();
  await cell.click();
  await expect.poll(() => source(page)).toBe(wrong.source);
  await press(page, "Run");
  await expect(page.getByRole("tabpanel")).toContainText("the judge wants", { timeout: 120_000 });
  await page.goBack();
  await expect(cell).toBeFocused();
  await expect(cell).toBeInViewport();

  const feedback = await download(page, "Export feedback");
  const theirs = await context.newPage();
  await open(theirs, undefined, feedback.slice(feedback.indexOf(wrong.name)).match(/http\S+/)[0]);
  await expect.poll(() => source(theirs)).toBe(wrong.source);
  await press(theirs, "Start from");
  await expect(theirs.getByRole("dialog")).toContainText("Download");
  await expect(theirs.getByRole("dialog")).not.toContainText("A right one");
});
