// A static host for the site, under a sub-path, whose answers a test can tamper with.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE = process.env.PIPS_SITE ?? new URL("../../dist/web", import.meta.url).pathname;
const SUB_PATH = "/some/where/";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

export class Host {
  /**
   * What is served for a file; nothing, for a 404.
   * @type {(file: string, bytes: Buffer) => Buffer | string | undefined}
   */
  tamper = (_, bytes) => bytes;
  /** Runs before the page's own, in a browser whose driver cannot add scripts. */
  firstScript = "";
  /** @type {{ file: string, bytes: number }[]} */
  served = [];
  address = "";

  #server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.address).pathname;
    const file = path.slice(SUB_PATH.length) || "index.html";
    const found = path.startsWith(SUB_PATH) ? await this.#read(file).catch(() => undefined) : undefined;
    const body = found && this.tamper(file, found);
    if (!body) return response.writeHead(404).end();
    this.served.push({ file, bytes: body.length });
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(body);
  });

  /** @param {string} file */
  async #read(file) {
    if (file === "first.js") return Buffer.from(this.firstScript);
    const bytes = await readFile(join(SITE, file));
    if (file !== "index.html" || !this.firstScript) return bytes;
    return Buffer.from(String(bytes).replace("<title>", `<script src="first.js"></script><title>`));
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${SUB_PATH}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
