// The size of the first screen, and the wait for it.

import type { Browser } from "@playwright/test";
import { FIRST_SCREEN_BUDGET, firstScreen, total } from "../tests/browser/first-screen";
import { median, ms, type Row } from "./figures";

const NETWORK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const LOADS = 5;

/** Milliseconds from the start of a cold load to the loading screen, and to the frame that shows the cards. */
async function coldLoad(browser: Browser, site: string): Promise<[splash: number, usable: number]> {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(site, { waitUntil: "commit" });
  await page.waitForFunction(
    () => document.querySelector("[data-outcome=apply][data-exit]") && performance.mark("cards"),
  );
  const times = await page.evaluate(() =>
    ["first-contentful-paint", "cards"].map((name) => performance.getEntriesByName(name)[0]?.startTime),
  );
  await page.close();
  return [times[0] ?? Number.NaN, times[1] ?? Number.NaN];
}

export async function loading(browser: Browser, site: string): Promise<Row[]> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const sizes = await firstScreen(page, site);
  await page.close();
  const wasm = total(new Map([...sizes].filter(([path]) => path.endsWith(".wasm"))));
  const kB = (bytes: number) => `${Math.round(bytes / 1000)} kB`;

  const loads: [number, number][] = [];
  while (loads.length < LOADS) loads.push(await coldLoad(browser, site));
  const usable = median(loads.map((load) => load[1]));
  return [
    {
      what: "all that the first screen loads, gzipped",
      measured: `${kB(total(sizes))}, of which wasm ${kB(wasm)}`,
      target: `at most ${kB(FIRST_SCREEN_BUDGET)}`,
      met: total(sizes) <= FIRST_SCREEN_BUDGET,
    },
    {
      what: "first usable screen at 10 Mbit/s, cold",
      measured: `${ms(usable)}; loading screen at ${ms(median(loads.map((load) => load[0])))}`,
      target: "within 1500 ms",
      met: usable <= 1500,
    },
  ];
}
