// The glue that wasm-bindgen writes for each bundle in www/bundles.
declare module "@wasm/*" {
  export default function init(options: { module_or_path: Response }): Promise<WebAssembly.Exports>;
  export function start(): void;
}
