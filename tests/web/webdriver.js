// Firefox and WebKit through WebDriver, behind the few methods of Playwright's page that most scenarios need.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true, "dom.disable_beforeunload": true } },
    },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: { "webkitgtk:browserOptions": { args: ["--automation"] } } },
};

/** @type {Record<string, string>} */
const KEYS = { Space: " ", Backspace: "\uE003", Enter: "\uE007", Escape: "\uE00C", Tab: "\uE004", ArrowLeft: "\uE012" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** WebDriver has no console, so the page keeps its errors, across reloads. */
function keepErrors() {
  const keep = (/** @type {unknown} */ error) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), String(error)]);
  };
  const { log } = console;
  console.error = (...parts) => keep(parts.join(" "));
  console.log = (...parts) => (String(parts[0]).includes("ERROR") ? keep(parts.join(" ")) : log(...parts));
  addEventListener("error", (event) => keep(event.message));
  addEventListener("unhandledrejection", (event) => keep(event.reason));
}

export class DrivenPage {
  #address = "";
  #size = { width: 0, height: 0 };

  /**
   * @param {string} name
   * @param {import("./host.js").Host} host
   * @param {{ width: number, height: number }} size
   */
  static async open(name, host, size) {
    if (name !== "firefox" && name !== "webkit") throw new Error(`no browser is called ${name}`);
    const [{ driver, capabilities }, port] = [BROWSERS[name], await freePort()];
    const page = new DrivenPage(spawn(driver, [`--port=${port}`], { stdio: "ignore" }), host);
    page.#address = `http://127.0.0.1:${port}`;
    await page.#begin(capabilities, size).catch((error) => {
      page.driver.kill();
      throw error;
    });
    return page;
  }

  /**
   * @param {object} capabilities
   * @param {{ width: number, height: number }} size
   */
  async #begin(capabilities, size) {
    for (let tries = 0; !(await this.#ask("/status").catch(() => false)); tries++) {
      if (tries === 100) throw new Error("the browser's driver does not answer");
      await sleep(100);
    }
    const { sessionId } = await this.#ask("/session", { capabilities: { alwaysMatch: capabilities } });
    this.#address += `/session/${sessionId}`;
    await this.addInitScript(keepErrors);
    // With room for the toolbar.
    await this.#ask("/window/rect", { width: size.width, height: size.height + 90 });
  }

  /**
   * @param {import("node:child_process").ChildProcess} driver
   * @param {import("./host.js").Host} host
   */
  constructor(driver, host) {
    this.driver = driver;
    this.host = host;
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async #ask(path, body, method = body ? "POST" : "GET") {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.#address + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message || value.error}`);
    return value;
  }

  /**
   * @param {string} type
   * @param {object[]} actions
   */
  #act(type, actions) {
    return this.#ask("/actions", { actions: [{ type, id: type, actions }] });
  }

  /** @param {string} expression */
  read(expression) {
    return this.#ask("/execute/sync", { script: `return (${expression})`, args: [] });
  }

  /** @returns {Promise<string[]>} */
  errors = () => this.read(`JSON.parse(sessionStorage.errors ?? "[]")`);
  viewportSize = () => this.#size;
  reload = () => this.#ask("/refresh", {});
  goBack = () => this.read("history.back()");

  /** @param {() => void} script */
  async addInitScript(script) {
    this.host.firstScript += `(${script})();\n`;
  }

  /** @param {string} url */
  async goto(url) {
    await this.#ask("/url", { url });
    this.#size = await this.read("({ width: innerWidth, height: innerHeight })");
  }

  /** @param {{ path: string }} options */
  async screenshot({ path }) {
    writeFileSync(path, await this.#ask("/screenshot"), "base64");
  }

  mouse = {
    /** @type {(x: number, y: number) => Promise<void>} */
    move: (x, y) => this.#act("pointer", [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }]),
    /** @type {(x: number, y: number) => Promise<void>} */
    click: async (x, y) => {
      await this.mouse.move(x, y);
      await this.#act("pointer", [
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]);
    },
    /** @type {(deltaX: number, deltaY: number) => Promise<void>} */
    wheel: (deltaX, deltaY) => this.#act("wheel", [{ type: "scroll", x: 150, y: 200, deltaX, deltaY }]),
  };

  keyboard = {
    press: (/** @type {string} */ key) =>
      this.#act("key", [
        { type: "keyDown", value: KEYS[key] ?? key },
        { type: "keyUp", value: KEYS[key] ?? key },
      ]),
  };

  async close() {
    await this.#ask("", undefined, "DELETE").finally(() => this.driver.kill());
  }
}
