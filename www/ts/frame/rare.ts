// The part of the first bundle that the opening example never runs (see tools/site/split.ts). It is fetched at
// the user's first move, or at once if some of it is called before then.

import { attempt } from "./saves";

const ADDRESS = new URL("rare.wasm", import.meta.url);

let primary: WebAssembly.Exports = {};
let isLinked = false;

/** Instantiating it puts its functions in the placeholders' places. */
function link(module: WebAssembly.Module): void {
  if (!isLinked) new WebAssembly.Instance(module, { primary });
  isLinked = true;
}

/** Wasm cannot wait for a promise in the middle of a call, so this request blocks. */
function fetchNow(): Uint8Array<ArrayBuffer> {
  const request = new XMLHttpRequest();
  request.open("GET", ADDRESS, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  attempt(() => request.send());
  if (request.status !== 200) throw new WebAssembly.RuntimeError("a part of applylab could not be downloaded");
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

/** Stands in for each function that was moved out. Its name is its place in the table of such functions. */
export const placeholders = new Proxy(
  {},
  {
    get:
      (_, place) =>
      (...args: unknown[]) => {
        if (!isLinked) link(new WebAssembly.Module(fetchNow()));
        // wasm-split adds its table after the bundle's own.
        const table = Object.values(primary).findLast((item) => item instanceof WebAssembly.Table);
        return table?.get(Number(place))(...args);
      },
  },
);

/** Names the first bundle's instance. */
export function attach(exports: WebAssembly.Exports): void {
  primary = exports;
  const moved = new AbortController();
  const prefetch = async () => {
    moved.abort();
    const response = await fetch(ADDRESS);
    link(await WebAssembly.compile(await response.arrayBuffer()));
  };
  for (const type of ["pointermove", "pointerdown", "keydown"]) {
    // If it fails here, it is tried again when it is needed.
    addEventListener(type, () => isLinked || prefetch().catch(() => {}), { signal: moved.signal, capture: true });
  }
}
