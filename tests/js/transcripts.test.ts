// The Rust tests hold the native engine to the recordings. This holds the wasm to the native engine, with nothing masked.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Output, Sandbox } from "applylab";
import { needsControllers, parse } from "../../tools/transcripts/format";

const FOLDER = "tests/transcripts";
const NATIVE = join(process.env.CARGO_TARGET_DIR ?? "target", "debug/applylab");

function native(commands: string[], controllers: boolean): Output[] {
  const input = commands.map((command) => `${JSON.stringify(command)}\n`).join("");
  const flags = ["run", "--json", ...(controllers ? [] : ["--no-controllers"])];
  const lines = execFileSync(NATIVE, flags, { input, encoding: "utf8", maxBuffer: 1 << 28 }).trimEnd();
  return lines.split("\n").map((line) => JSON.parse(line));
}

const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".t"));

test(`all ${names.length} transcripts give the same bytes in wasm as natively`, () => {
  assert.ok(names.length > 0);
  for (const name of names) {
    const steps = parse(readFileSync(join(FOLDER, name), "utf8"));
    const [commands, controllers] = [steps.map((step) => step.command), needsControllers(steps)];
    const expected = native(commands, controllers);
    const sandbox = new Sandbox({ controllers });
    for (const [index, command] of commands.entries()) {
      assert.deepEqual({ name, command, ...sandbox.run(command) }, { name, command, ...expected[index] });
    }
    sandbox.free();
  }
});
