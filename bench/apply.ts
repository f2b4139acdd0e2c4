// One `kubectl apply` that changes a Deployment: the wasm in Node against real kubectl on a loopback API server.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Sandbox } from "applylab";
import { withCluster } from "../tools/cluster";
import { median, ms, type Row } from "./figures";
import { deployment, writeFile } from "./manifests";

const TIMES_FASTER = 200;
const FILES = [2, 3].map((replicas) => ({ name: `shop-${replicas}.yaml`, text: deployment(100, replicas) }));

/** The median time of applying the two files in turn, after as many runs again to warm up. */
function timeApplies(runs: number, apply: (file: string) => string): number {
  const samples = Array.from({ length: 2 * runs }, (_, run) => {
    const start = performance.now();
    const said = apply(FILES[run % FILES.length]?.name ?? "");
    const took = performance.now() - start;
    if (!/ (created|configured)\n$/.test(said)) throw new Error(`the apply changed nothing: ${said}`);
    return took;
  });
  return median(samples.slice(runs));
}

function simulated(): number {
  const sandbox = new Sandbox({ controllers: false });
  for (const { name, text } of FILES) sandbox.run(writeFile(name, text));
  return timeApplies(400, (file) => sandbox.run(`kubectl apply -f ${file}`).stdout);
}

function real(): Promise<number> {
  return withCluster(async ({ env }) => {
    const cwd = env.HOME ?? ".";
    for (const { name, text } of FILES) writeFileSync(join(cwd, name), text);
    return timeApplies(15, (file) => execFileSync("kubectl", ["apply", "-f", file], { cwd, env, encoding: "utf8" }));
  });
}

export async function apply(): Promise<Row[]> {
  const row = {
    what: "one `kubectl apply` with reasons, in wasm",
    target: `${TIMES_FASTER} times real kubectl's speed`,
  };
  const ours = simulated();
  try {
    const theirs = await real();
    const measured = `${ms(ours)} against ${ms(theirs)}: ${Math.round(theirs / ours)} times`;
    return [{ ...row, measured, met: theirs / ours >= TIMES_FASTER }];
  } catch (error) {
    return [{ ...row, measured: `${ms(ours)}; no real cluster to compare with (${(error as Error).message})` }];
  }
}
