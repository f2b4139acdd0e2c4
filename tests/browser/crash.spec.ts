import type { Page } from "@playwright/test";
import { configMap, manifest, newTab, storedValues, work } from "./frame";
import { button, downloaded, editor, expect, expectAccessible, open, paste, shareLink, test } from "./support";

const POISON = "poison-pill";

/**
 * No input is known to panic the engine, so this stands in for one. While the word is in the page's
 * editor, the DOM refuses what Yew asks of it, and Yew panics inside the wasm.
 */
function panicAtPoison(word: string): void {
  const setAttribute = Element.prototype.setAttribute;
  Element.prototype.setAttribute = function (name, value) {
    if (name === "data-exit" && document.body.textContent?.includes(word)) throw new Error("refused");
    setAttribute.call(this, name, value);
  };
}

const crashScreen = (page: Page) => page.getByRole("heading", { name: "applylab has crashed" });

test.afterEach(({ problems }) => {
  expect(problems.splice(0).join("\n")).toContain("panicked");
});

test("a panic while typing is announced, the text is kept, and the last good work comes back", async ({ page }) => {
  await page.addInitScript(panicAtPoison, POISON);
  await open(page, "");
  await work(page, "last-good");
  await paste(manifest(page), `${configMap(POISON)}data: 7\n`);
  await expect(crashScreen(page)).toBeFocused();
  await expect(page.getByText("panicked at")).toBeVisible();
  await expect(editor(page, "New manifest")).toHaveValue(new RegExp(POISON));
  await expectAccessible(page);
  expect(await downloaded(button(page, "Download my work"))).toContain("last-good");

  await button(page, "Carry on").click();
  await expect(manifest(page)).toContainText("last-good");
});

/** From now on, new tabs panic on the first thing that they draw for work that holds the word. */
function panicOnOpening(word: string): void {
  const create = Document.prototype.createElement;
  Document.prototype.createElement = function (this: Document, tag: string) {
    const poisoned = location.hash.includes("?s=") || Object.values(sessionStorage).join().includes(word);
    if (tag === "section" && poisoned) throw new Error("refused");
    return create.call(this, tag);
  };
}

test("a save that panics is set aside, so that the next load does not", async ({ page, context }) => {
  await open(page, "");
  await work(page, POISON);
  await context.addInitScript(panicOnOpening, POISON);
  const tab = await context.newPage();
  await tab.goto("");
  await expect(crashScreen(tab)).toBeVisible();
  await button(tab, "Carry on").click();
  await expect(manifest(tab)).toContainText("kind: Deployment");
  await expect(manifest(await newTab(page))).toContainText("kind: Deployment");
  expect(await storedValues(tab)).toContain(POISON);
});

test("a link that panics is dropped, and the reader's own work is untouched", async ({ page, context }) => {
  await open(page, "");
  const link = await shareLink(page);
  await work(page, "my-own");
  await context.addInitScript(panicOnOpening, POISON);
  const tab = await context.newPage();
  await tab.goto(link);
  await expect(crashScreen(tab)).toBeVisible();
  await button(tab, "Carry on").click();
  await expect(manifest(tab)).toContainText("my-own");
});
