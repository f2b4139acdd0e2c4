// The browsers that this machine has.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Where there is none, Playwright uses the one that `make` had it download. */
export const chromiumPath = onPath("chromium", "chromium-browser", "google-chrome");

export const firefoxPath = onPath("firefox-esr", "firefox");
