// How long a keystroke in the workbench takes.

import type { Page } from "@playwright/test";
import { Sandbox } from "applylab";
import { editor, open, pasteLong } from "../tests/browser/support";
import { median, ms, percentile, type Row } from "./figures";
import { deployment, deploymentOfSize, writeFile } from "./manifests";

const WARM_UP = 20;
const KEYSTROKES = 100;
/** Where an answer stops feeling immediate. */
const RESPONSIVE_MILLIS = 100;

/** The object as `kubectl get` shows it after an apply and someone else's scaling. */
function exported(manifest: string): string {
  const sandbox = new Sandbox({ controllers: false });
  sandbox.run(writeFile("shop.yaml", manifest));
  sandbox.run("kubectl apply -f shop.yaml && kubectl scale deployment shop --replicas=12");
  return sandbox.run("kubectl get deployment shop -o yaml --show-managed-fields").stdout;
}

/** Runs in the page: resolves with the time from the next key to the end of the frame that shows `selector` changed. */
const TIME_NEXT_KEY = `(selector) => {
  window.timing = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: "user-blocking" }));
      });
      const changes = { subtree: true, childList: true, characterData: true };
      for (const node of document.querySelectorAll(selector)) observer.observe(node, changes);
    }, { capture: true, once: true });
  });
}`;

/** Types one last digit over another, again and again. */
async function keystrokes(page: Page, drawn: string): Promise<number[]> {
  const samples: number[] = [];
  await editor(page, "New manifest").press("ControlOrMeta+End");
  for (let key = 0; key < WARM_UP + KEYSTROKES; key++) {
    await page.keyboard.press("Shift+ArrowLeft");
    await page.waitForTimeout(60);
    await page.evaluate(`(${TIME_NEXT_KEY})(${JSON.stringify(drawn)})`);
    await page.keyboard.press(String(4 + (key % 5)));
    samples.push(await page.evaluate<number>("timing"));
  }
  return samples.slice(WARM_UP);
}

/** The manifest's last character is what each key replaces. */
async function cards(page: Page, lines: number, edited: (manifest: string) => string): Promise<number[]> {
  await pasteLong(editor(page, "Live"), exported(deployment(lines, 2)));
  await pasteLong(editor(page, "New manifest"), edited(deployment(lines, 3)));
  await page.locator("[data-outcome=apply][data-exit='0']").waitFor();
  return keystrokes(page, "[data-outcome]");
}

const spread = (samples: number[]) => `p95 ${ms(percentile(samples, 0.95))}, median ${ms(median(samples))}`;

async function bothSizes(page: Page, field: string, edited: (manifest: string) => string): Promise<Row[]> {
  const [small, large] = [await cards(page, 100, edited), await cards(page, 1000, edited)];
  const [smallP95, largeP95] = [percentile(small, 0.95), percentile(large, 0.95)];
  return [
    {
      what: `keystroke to all nine cards drawn, 100-line Deployment, in ${field}`,
      measured: spread(small),
      target: "p95 within 16 ms",
      met: smallP95 <= 16,
    },
    {
      what: "the same at 1,000 lines",
      measured: `${spread(large)}: ${(largeP95 / smallP95).toFixed(1)} times`,
      target: "p95 within 100 ms, and 12 times",
      met: largeP95 <= 100 && largeP95 <= 12 * smallP95,
    },
  ];
}

/** Runs in the page: collects how long each task blocks it. */
const WATCH_TASKS = `{
  window.blocks = [0];
  new PerformanceObserver((tasks) => blocks.push(...tasks.getEntries().map(({ duration }) => duration)))
    .observe({ type: "longtask" });
}`;

async function huge(page: Page): Promise<Row[]> {
  await pasteLong(editor(page, "New manifest"), deploymentOfSize(1 << 20, 3));
  const samples = await keystrokes(page, ".cm-content");
  await page.evaluate(WATCH_TASKS);
  for (const state of ["attached", "detached"] as const) await page.locator("[aria-busy]").waitFor({ state });
  // The explanation follows the cards.
  await page.waitForTimeout(3000);
  const longest = Math.max(...(await page.evaluate<number[]>("blocks")));
  return [
    {
      what: "keystroke to text drawn, 1 MiB manifest",
      measured: `${spread(samples)}; after a pause, one key may wait ${ms(longest)}`,
      target: `p95 within ${RESPONSIVE_MILLIS} ms`,
      met: percentile(samples, 0.95) <= RESPONSIVE_MILLIS,
    },
  ];
}

export async function typing(page: Page, site: string): Promise<Row[]> {
  await open(page, site);
  return [
    ...(await bothSizes(page, "`replicas`", (manifest) => manifest)),
    ...(await bothSizes(page, "a container", (manifest) => manifest.slice(0, manifest.lastIndexOf("\n")))),
    ...(await huge(page)),
  ];
}
