// Fetches the wasm bundle that the address needs, and swaps the small one for the full one.

import { attach } from "./rare";

const BUNDLES = { first: () => import("@wasm/first"), full: () => import("@wasm/full") };

let handingOver = false;
let parcel: string | undefined;

async function fetchBundle(name: keyof typeof BUNDLES): Promise<() => void> {
  const [glue, wasm] = await Promise.all([BUNDLES[name](), fetch(new URL(`${name}_bg.wasm`, import.meta.url))]);
  if (!wasm.ok) throw new Error(`the server answered ${wasm.status}`);
  const exports = await glue.default({ module_or_path: wasm });
  if (name === "first") attach(exports);
  return glue.start;
}

function reportFailure(error: unknown): void {
  const retry = Object.assign(document.createElement("button"), { className: "button", textContent: "Try again" });
  retry.addEventListener("click", () => location.reload());
  const cause = error instanceof Error ? error.message : String(error);
  document.getElementById("loading")?.replaceChildren(`applylab could not be loaded: ${cause}. `, retry);
}

/** Starts the app. */
export function boot(): Promise<void> {
  const onWorkbench = /^#?\/?(workbench\/?)?(\?|$)/.test(location.hash);
  return fetchBundle(onWorkbench ? "first" : "full").then((start) => start(), reportFailure);
}

/** Starts the full bundle once it is here, after `stop` has saved the work and cleared the page. */
export async function handOver(stop: () => void): Promise<void> {
  if (handingOver) return;
  handingOver = true;
  const start = await fetchBundle("full").catch(reportFailure);
  handingOver = false;
  if (!start) return;
  stop();
  // Yew takes its tree down in a microtask.
  setTimeout(start);
}

/** Holds a document for the next page that opens, which may be in the other bundle. */
export function postParcel(text: string): void {
  parcel = text;
}

export function collectParcel(): string | undefined {
  const text = parcel;
  parcel = undefined;
  return text;
}
