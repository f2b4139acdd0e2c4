// On a slow machine keys wait in line, and the browser delivers them ahead of any timer.
// Here all work seems slow and no timer fires, so a page that leaves an event half handled fails every time.

import type { Page } from "@playwright/test";
import { button, editor, expect, open, pasteLong, run, test } from "./support";
import { card } from "./workbench-support";

const outputs = (page: Page) => page.getByRole("log", { name: "Scrollback" }).locator(".output-text");

function outrunTimers(page: Page): Promise<void> {
  return page.evaluate(() => {
    let now = Date.now();
    Object.assign(Date, { now: () => (now += 100) });
    Object.assign(window, { setTimeout: () => 0 });
  });
}

test("commands that are typed ahead run one by one, and can be recalled at once", async ({ page }) => {
  await open(page, "#/terminal");
  await editor(page, "Command").focus();
  await outrunTimers(page);
  await page.keyboard.type("echo one\necho two\nunsent");
  await page.keyboard.press("ArrowUp");
  await expect(editor(page, "Command")).toHaveValue("echo two");
  await expect(outputs(page)).toHaveText(["one", "two"]);
});

test("a click acts on the edit that came just before it", async ({ page }) => {
  await open(page, "#/workbench");
  const manifest = editor(page, "New manifest");
  await manifest.press("ControlOrMeta+End");
  await outrunTimers(page);
  await page.keyboard.type("#late");
  await button(page, "Undo").click();
  await expect(manifest).not.toContainText("#late");
  await button(page, "Redo").click();
  await expect(manifest).toContainText("#late");
  await expect(card(page, "apply")).toHaveAttribute("data-exit", "0");
});

test("Ctrl-S saves a long text whose last keys were still held back", async ({ page }) => {
  await open(page, "#/terminal");
  await run(page, "vi long.txt");
  await pasteLong(editor(page, "Editing long.txt"), "a line of a long text\n".repeat(4000));
  await outrunTimers(page);
  await page.keyboard.type("late");
  await page.keyboard.press("Control+s");
  await page.keyboard.type("tail -n 1 long.txt\n");
  await expect(outputs(page).last()).toHaveText("late");
});
