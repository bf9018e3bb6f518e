// One player's browser: it aims at what the game reports through `?inspect`, and clicks or taps there for real.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Host } from "./host.js";
import { DrivenPage } from "./webdriver.js";

/**
 * @typedef {{ text: string, x: number, y: number, enabled: boolean }} Widget
 * @typedef {{ frame: number, screen: string, menu: string, phase: string | null, moves: string | null,
 *   pack: string, saving: boolean, widgets: Widget[] }} Inspection
 * @typedef {import("playwright-core").BrowserContextOptions} Device
 */

export const BROWSER = process.env.PIPS_BROWSER ?? "chromium";

/** Without a GPU every pixel costs time, so screens are coarse unless someone will look at them. */
const SHARPNESS = process.env.PIPS_SHOTS ? 2 : 1;

/** @type {Device} */
export const DESKTOP = { viewport: { width: 640 * SHARPNESS, height: 360 * SHARPNESS } };
/** @type {Device} */
export const PHONE = {
  viewport: { width: 360, height: 680 },
  deviceScaleFactor: SHARPNESS,
  isMobile: true,
  hasTouch: true,
};

/** Below this share of the screen, a control in a dialog is out of sight. */
const DIALOG_FOOT = 0.95;
/** The game ignores some presses that follow another within 300 ms, as mashing. */
const BREATH_MS = 350;
const PATIENCE_MS = Number(process.env.PIPS_PATIENCE_MS ?? 180_000);

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/** Shows the test what the game keeps to itself: its audio context, and how loud its output has been. */
function listenIn() {
  const { start } = AudioBufferSourceNode.prototype;
  const heard = { loudest: 0 };
  Object.assign(window, { heard });
  /** @param {Parameters<typeof start>} times */
  AudioBufferSourceNode.prototype.start = function (...times) {
    const samples = this.buffer?.getChannelData(0) ?? [];
    Object.assign(heard, { context: this.context, loudest: Math.max(heard.loudest, ...samples) });
    start.apply(this, times);
  };
}

export class Visit {
  /** Console errors, uncaught exceptions and requests to other hosts. */
  errors = /** @type {string[]} */ ([]);
  #breath = Promise.resolve();

  /** @type {Promise<import("playwright-core").CDPSession> | undefined} */
  #cdp;

  /**
   * @param {import("playwright-core").Browser | undefined} chromium
   * @param {Device} device
   * @param {string} [browser] The one to drive, without Chromium.
   */
  static async prepare(chromium, device, browser = BROWSER) {
    const host = new Host();
    const context = await chromium?.newContext({ serviceWorkers: "block", ...device });
    context?.setDefaultTimeout(PATIENCE_MS);
    const page = await (context?.newPage() ??
      DrivenPage.open(browser, host, device.viewport ?? { width: 0, height: 0 }));
    await page.addInitScript(listenIn);
    await host.start();
    return new Visit(host, page, device);
  }

  /**
   * @param {Host} host
   * @param {import("playwright-core").Page | DrivenPage} page
   * @param {Device} device
   */
  constructor(host, page, device) {
    this.host = host;
    this.page = /** @type {import("playwright-core").Page} */ (page);
    this.driven = page instanceof DrivenPage ? page : undefined;
    this.byTouch = Boolean(device.hasTouch);
    if (page instanceof DrivenPage) return;
    page.on("console", (message) => {
      // Bevy writes its errors with console.log.
      if (message.type() === "error" || message.text().includes("ERROR")) this.errors.push(message.text());
    });
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
    page.context().on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL("/", host.address).href)
      )
        this.errors.push(`a request for ${request.url()}`);
    });
  }

  cdp() {
    this.#cdp ??= this.page.context().newCDPSession(this.page);
    return this.#cdp;
  }

  async allErrors() {
    return [...this.errors, ...((await this.driven?.errors()) ?? [])];
  }

  async end() {
    await (this.driven ?? this.page.context()).close();
    this.host.stop();
  }

  /** Playwright's own `evaluate` counts as a gesture, which would start the sound.
   * @param {string} expression
   */
  async read(expression) {
    if (this.driven) return this.driven.read(expression);
    const options = { expression, returnByValue: true, awaitPromise: true };
    const { result, exceptionDetails } = await (await this.cdp()).send("Runtime.evaluate", options);
    if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
    return result.value;
  }

  /** @param {string} expression */
  holds(expression) {
    return this.#poll(expression, () => this.read(expression));
  }

  async open(options = "") {
    await this.page.goto(`${this.host.address}?inspect&seed=3&${options}`);
    await this.#launcher();
  }

  async reload() {
    await this.page.reload();
    await this.#launcher();
  }

  /** @returns {Promise<Inspection>} */
  look() {
    return this.read("window.inspection");
  }

  /** @param {(seen: Inspection) => unknown} isMet */
  async until(isMet) {
    const seen = await this.#poll(String(isMet), async () => {
      const seen = await this.look();
      return isMet(seen) && seen;
    });
    return /** @type {Inspection} */ (seen);
  }

  /** Waits for a person's turn. */
  async awaitTurn() {
    // The phase follows a move by a frame.
    await this.frames(1);
    return this.until((seen) => seen.phase === "Choosing");
  }

  /** @param {RegExp} text */
  async sees(text) {
    await this.#poll(String(text), async () => (await this.look()).widgets.some((widget) => text.test(widget.text)));
  }

  /** Waits for the control to be enabled and at rest, and clicks or taps it.
   * @param {RegExp} text
   */
  async press(text) {
    await this.#breath;
    /** @type {Widget | undefined} */
    let before;
    const { x, y } = await this.#poll(`a control ${text}`, async () => {
      const { widgets, menu } = await this.frames(1);
      const found = widgets.find((widget) => widget.enabled && text.test(widget.text));
      const still = found?.x === before?.x && found?.y === before?.y;
      before = found;
      if (found && found.y > (menu === "None" ? 1 : DIALOG_FOOT)) return this.#scrollDown();
      return still && found;
    });
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    if (this.byTouch) await this.page.touchscreen.tap(x * width, y * height);
    else await this.page.mouse.click(x * width, y * height);
    await this.frames(2);
    this.#breath = sleep(BREATH_MS);
  }

  /** @param {number} count */
  async frames(count) {
    const { frame } = await this.look();
    return this.until((seen) => seen.frame >= frame + count);
  }

  /** @param {string} name */
  async shoot(name) {
    if (!process.env.PIPS_SHOTS) return;
    await sleep(1500);
    await this.page.screenshot({ path: join(process.env.PIPS_SHOTS, `${BROWSER}-${name}.png`) });
  }

  /** @returns {Promise<undefined>} */
  async #scrollDown() {
    if (!this.byTouch) {
      await this.page.mouse.move(150, 200);
      await this.page.mouse.wheel(0, 1000);
      return;
    }
    const cdp = await this.cdp();
    for (const y of [550, 450, 300, 150]) {
      const type = y === 550 ? "touchStart" : "touchMove";
      await cdp.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 150, y }] });
      await this.frames(1);
    }
    await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async #launcher() {
    const isSettled = `document.getElementById("cover").hidden || !document.getElementById("remedies").hidden`;
    /** WebKit's driver sometimes gives this answer to the first script after a page opens. @param {Error} error */
    const notYet = (error) => (error.message.includes("Could not parse script result") ? false : Promise.reject(error));
    await this.#poll(isSettled, () => this.read(isSettled).catch(notYet));
    if (!(await this.read(`document.getElementById("cover").hidden`))) {
      throw new Error(`${await this.read("message.textContent")}\n${(await this.allErrors()).join("\n")}`);
    }
  }

  /**
   * @template T
   * @param {string} what
   * @param {() => Promise<T | false | undefined>} attempt
   */
  async #poll(what, attempt) {
    for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(60)) {
      const outcome = await attempt();
      if (outcome) return outcome;
    }
    await this.shoot("failure");
    const [seen, errors] = [await this.look(), await this.allErrors()];
    const texts = seen?.widgets.map((widget) => widget.text);
    throw new Error(`gave up waiting for ${what}: ${JSON.stringify({ ...seen, widgets: texts, errors })}`);
  }
}
