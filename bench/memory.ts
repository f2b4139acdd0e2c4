// The wasm heap after a long session in the terminal, whose timeline keeps every step.

import type { Page } from "@playwright/test";
import { open, run } from "../tests/browser/support";
import type { Row } from "./figures";
import { deployment, writeFile } from "./manifests";

const COMMANDS = 1000;
const BUDGET_MB = 64;

const EXPOSE_MEMORY = `{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
}`;

const ROUND: ((step: number) => string)[] = [
  () => "kubectl apply -f shop.yaml",
  (step) => `kubectl scale deployment shop --replicas=${3 + (step % 4)}`,
  (step) => `kubectl annotate deployment shop step=${step} --overwrite`,
  () => "kubectl diff -f shop.yaml",
  () => "kubectl get deployment shop",
];

export async function memory(page: Page, site: string): Promise<Row[]> {
  await page.addInitScript(EXPOSE_MEMORY);
  await open(page, `${site}#/terminal`);
  await run(page, writeFile("shop.yaml", deployment(100, 2)));
  for (let step = 0; step < COMMANDS; step++) await run(page, ROUND[step % ROUND.length]?.(step) ?? "");
  await page.getByText("deployment.apps/shop annotated").last().waitFor();
  // A wasm memory never shrinks, so its size is the peak.
  const megabytes = (await page.evaluate<number>("wasmMemory.buffer.byteLength")) / 1e6;
  return [
    {
      what: "wasm heap after 1,000 commands with undo",
      measured: `${megabytes.toFixed(1)} MB`,
      target: `at most ${BUDGET_MB} MB`,
      met: megabytes <= BUDGET_MB,
    },
  ];
}
