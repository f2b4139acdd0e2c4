// The Rust tests hold the native engine to the recordings. This holds the wasm to the native engine, with nothing masked.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Sandbox } from "applylab";
import { needsControllers, parse } from "../../tools/transcripts/format";
import { onEngine } from "../../tools/transcripts/run";

const FOLDER = "tests/transcripts";
const NATIVE = join(process.env.CARGO_TARGET_DIR ?? "target", "debug/applylab");

const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".t"));

test(`all ${names.length} transcripts give the same bytes in wasm as natively`, async () => {
  assert.ok(names.length > 0);
  for (const name of names) {
    const steps = parse(readFileSync(join(FOLDER, name), "utf8"));
    const [commands, controllers] = [steps.map((step) => step.command), needsControllers(steps)];
    const expected = await onEngine(NATIVE, commands, controllers);
    const sandbox = new Sandbox({ controllers });
    for (const [index, command] of commands.entries()) {
      assert.deepEqual({ name, command, ...sandbox.run(command) }, { name, command, ...expected[index] });
    }
    sandbox.free();
  }
});
