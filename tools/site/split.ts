// Moves the code that the opening example never runs out of the first bundle, for www/ts/frame/rare.ts to fetch.
// The list only decides what loads when: a function that is moved out still works.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];

const RARE_MODULES = [
  "server::kinds::(autoscaler|claim|cron_job|daemon_set|disruption_budget|ingress|job|limit_range|limits)::",
  "server::kinds::(network_policy|persistent_volume|pod|quota|rbac|replica_set|schedule|stateful_set)::",
  "server::kinds::(endpoints|ingress_class|lease|replication_controller|service::status)::",
  "server::kinds::(block_diff|go_struct::(diff|fields|json)|table|service::(node_ports|cells)|config::check_secret)::",
  "server::kinds::(pod_spec::(volume|overlaps|scheduling)|pod_security::(standards|Policy::violations))::",
  "server::(custom|hpa_versions|table|scale|field_selector)::|schema::(custom|go_json)::",
  "value::jsonpath::|kubectl::print::(go_template|template|tabs)::",
  "explain::(hints::(meaning|spelling)|wire::wire)::|workbench::text_edit::|merge::json_patch::Document::",
  "stored::link::|frame::(share|saved_work|files|route::Place::href_showing)::|regex_lite::|miniz_oxide::",
];
/** Not in a type argument: `drop<Rare>` may run for any object. */
const RARE = new RegExp(`^<?(applylab(_www)?::)?(${RARE_MODULES.join("|")})`);

/** The functions that no export or function pointer reaches, except by way of a rare one. */
function rareFunctions(wasm: string): string[] {
  const graph = execFileSync("wasm-opt", [wasm, "--print-call-graph", "--quiet", ...FEATURES], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const found = (pattern: RegExp) => [...graph.matchAll(pattern)].map(([, name = "", other = ""]) => ({ name, other }));
  const callees = new Map(
    found(/^ {2}"(.*)" \[style="filled", fillcolor="white"\]/gm).map(({ name }) => [name, [] as string[]]),
  );
  for (const { name, other } of found(/^ {2}"(.*)" -> "(.*)"; \/\/ call/gm)) callees.get(name)?.push(other);

  const roots = found(/^ {2}"(.*)" \[style="filled(?:, rounded"|", fillcolor="gray")\]/gm).map(({ name }) => name);
  const kept = new Set(roots.filter((name) => !RARE.test(name)));
  for (const name of kept) {
    for (const callee of callees.get(name) ?? []) if (!RARE.test(callee)) kept.add(callee);
  }
  if (kept.size === 0) throw new Error("wasm-opt's call graph is not in the expected form");
  return [...callees.keys()].filter((name) => !kept.has(name));
}

/** npm's build of Binaryen lacks `wasm-split`. */
export function canSplit(): boolean {
  return spawnSync("wasm-split", ["--version"]).status === 0;
}

/** Drops the function names, which only splitting needs. */
export function keepWhole(wasm: string): void {
  console.warn("applylab: wasm-split is missing, so the first screen is larger than it need be; see docs/hosting.md");
  execFileSync("wasm-opt", [wasm, "--reorder-functions-by-name", "--strip-debug", "-o", wasm, ...FEATURES]);
}

/** Splits `wasm`, which must still have its function names, into itself and `rare`, and teaches `glue` to link them. */
export function split(wasm: string, rare: string, glue: string): void {
  // A module's functions resemble each other, so they compress better side by side.
  execFileSync("wasm-opt", [wasm, "--reorder-functions-by-name", "--debuginfo", "-o", wasm, ...FEATURES]);
  const list = `${rare}.txt`;
  writeFileSync(list, rareFunctions(wasm).join("\n"));
  execFileSync("wasm-split", [wasm, `--split-funcs=@${list}`, "-o1", wasm, "-o2", rare, ...FEATURES]);
  rmSync(list);

  const [imports, source] = ["const imports = __wbg_get_imports();", readFileSync(glue, "utf8")];
  if (!source.includes(imports)) throw new Error("wasm-bindgen's glue is not in the expected form");
  const linked = source.replaceAll(imports, `${imports} imports.placeholder = placeholders;`);
  writeFileSync(glue, `import { placeholders } from "@bridge/frame/rare";\n${linked}`);
}
