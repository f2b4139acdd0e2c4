import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { Sandbox } from "applylab";

test("a sandbox keeps its objects and files, and shares them with no other", () => {
  const sandbox = new Sandbox();
  assert.deepEqual(sandbox.run("kubectl create configmap a"), { stdout: "configmap/a created\n", stderr: "", exit: 0 });
  assert.equal(sandbox.run("kubectl get cm a -o name > names && cat names").stdout, "configmap/a\n");
  assert.deepEqual(new Sandbox().run("kubectl get configmap a"), {
    stdout: "",
    stderr: 'Error from server (NotFound): configmaps "a" not found\n',
    exit: 1,
  });
});

test("controllers run unless they are turned off", () => {
  const script = "kubectl create deployment web --image=nginx >/dev/null; sleep 5; kubectl get rs -o name";
  assert.match(new Sandbox().run(script).stdout, /^replicaset\.apps\/web-/);
  assert.equal(new Sandbox({ controllers: false }).run(script).stdout, "");
});

test("arguments of the wrong type are refused", () => {
  assert.throws(() => new Sandbox().run(7 as never), /the command must be a string/);
  assert.throws(() => new Sandbox({ controllers: "no" as never }), /must be true or false/);
});

test("the command serves the site on loopback, and nothing beside it", async (context) => {
  const server = spawn(process.execPath, ["pkg/cli.js", "--port", "0"]);
  context.after(() => server.kill());
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, "data"))) ?? [""];
  assert.match(await (await fetch(url)).text(), /<title>applylab<\/title>/);
  assert.equal((await fetch(`${url}..%2Fpackage.json`)).status, 404);
});

test("the command names a bad argument", () => {
  const { status, stderr } = spawnSync(process.execPath, ["pkg/cli.js", "--port", "http"], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.equal(stderr, 'applylab: --port takes a number from 0 to 65535, not "http"\n');
});
