// A static file server for the built site, on loopback only.

import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Each file under `folder` by its URL path. A request can name nothing else, so it cannot leave the folder. */
export function siteFiles(folder: string): Map<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map([
    ["/", join(folder, "index.html")],
    ...files.map((name): [string, string] => [`/${name.replaceAll(sep, "/")}`, join(folder, name)]),
  ]);
}

export interface Hosting {
  /** The sub-path, such as `/course/lab`. */
  base?: string;
  /** Reads a file, and names the `Content-Encoding` of what it gives, if any. */
  read?: (file: string) => Promise<{ body: Uint8Array; encoding?: string }>;
}

/** Serves `folder` at 127.0.0.1. Port 0 takes any that is free. */
export function serve(folder: string, port: number, hosting: Hosting = {}): Promise<{ url: string; server: Server }> {
  const { base = "", read = async (file) => ({ body: await readFile(file), encoding: undefined }) } = hosting;
  const server = createServer(async (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    try {
      // Listed anew each time, so that a rebuild shows at the next reload.
      const file = path.startsWith(base) && siteFiles(folder).get(path.slice(base.length));
      if (!file) throw new Error(`${path} is not part of the site`);
      const { body, encoding } = await read(file);
      response.writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        "Cache-Control": "no-cache",
        "X-Content-Type-Options": "nosniff",
        ...(encoding && { "Content-Encoding": encoding }),
      });
      response.end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}/`, server });
    });
  });
}
