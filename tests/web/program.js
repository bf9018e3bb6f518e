// The desktop game as a server and as a player. PIPS_PROGRAM names it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { SITE } from "./host.js";

const PROGRAM = process.env.PIPS_PROGRAM ?? new URL("../../target/debug/pips-and-pebbles", import.meta.url).pathname;

/** The program, with a data folder of its own. */
export class Program {
  #data = mkdtempSync(join(tmpdir(), "pips-"));

  /** @param {string[]} words */
  constructor(words) {
    this.child = spawn(PROGRAM, [...words, "--data-dir", this.#data], { stdio: ["ignore", "pipe", "ignore"] });
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /** @returns {Promise<string>} */
  async line() {
    return (await this.lines.next()).value;
  }

  async end() {
    if (this.child.kill()) await once(this.child, "exit");
    rmSync(this.#data, { recursive: true });
  }
}

/** @param {(address: string) => Promise<void>} play */
export async function withServer(play) {
  const server = new Program(["serve", "--port", "0", "--site", SITE]);
  await play(`${(await server.line()).split(" ").at(-1)}/`).finally(() => server.end());
}
