// Trunk's last step: bundles the scripts and styles around the wasm, and writes the service worker.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { canSplit, keepWhole, split } from "./split";

const BUNDLES = ["first", "full"];
const COPIED = ["icon.svg", "manifest.webmanifest"];

const site = resolve(process.env.TRUNK_STAGING_DIR ?? "dist/.stage");
const app = join(site, "app");
const glue = (bundle: string) => join(site, `applylab-${bundle}.js`);
const isRelease = process.env.TRUNK_PROFILE === "release";
const options: BuildOptions = {
  bundle: true,
  minify: isRelease,
  target: ["chrome123", "firefox128", "safari17.5"],
};

mkdirSync(app);
const [first, rare] = [join(site, "applylab-first_bg.wasm"), join(app, "rare.wasm")];
// Where the first bundle keeps all its code, its other part is a module with nothing in it.
writeFileSync(rare, "\0asm\x01\0\0\0");
if (isRelease && canSplit()) split(first, rare, glue("first"));
else if (isRelease) keepWhole(first);

await build({
  ...options,
  entryPoints: { main: "www/ts/main.ts", styles: "static/styles/index.css" },
  outdir: app,
  format: "esm",
  splitting: true,
  // wasm-bindgen names a module once for each function that it imports directly.
  logOverride: { "duplicate-object-key": "silent" },
  alias: { "@bridge": "./www/ts", ...Object.fromEntries(BUNDLES.map((bundle) => [`@wasm/${bundle}`, glue(bundle)])) },
});
for (const bundle of BUNDLES) {
  renameSync(join(site, `applylab-${bundle}_bg.wasm`), join(app, `${bundle}_bg.wasm`));
  rmSync(glue(bundle));
}
for (const file of COPIED) copyFileSync(join("static", file), join(site, file));

const appFiles = readdirSync(app).sort();
const hash = createHash("sha256");
for (const file of ["index.html", ...COPIED, ...appFiles.map((name) => `app/${name}`)]) {
  hash.update(readFileSync(join(site, file)));
}
const id = `app-${hash.digest("hex").slice(0, 12)}`;
renameSync(app, join(site, id));

const page = readFileSync(join(site, "index.html"), "utf8");
writeFileSync(
  join(site, "index.html"),
  page.replace(/\s*(<!--.*?-->|<link data-trunk.*?>)/gs, "").replaceAll('"app/', `"${id}/`),
);

await build({
  ...options,
  entryPoints: ["static/service-worker.ts"],
  outdir: site,
  define: { RELEASE: JSON.stringify({ id, files: ["./", ...COPIED, ...appFiles.map((name) => `${id}/${name}`)] }) },
});
