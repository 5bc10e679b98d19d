// A private server for dist/, a real Chromium, and a lab driven in it as a person would.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync, inflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const DIST = join(import.meta.dirname, "../../dist");
export const FIXTURES = join(import.meta.dirname, "../fixtures");
export const DESK = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
/** The light theme's colours for Q, the primary button and a warning. */
export const Q = [0xb7, 0x3d, 0x00];
export const BUTTON = [0x01, 0x67, 0xbe];
/** Generous, because a test waits only as long as it has to. */
const PATIENCE = 90_000;

/** Q is at the view's centre, 3 above the floor y = 0. */
export const FLOOR = `[plane]\nequation = 'y = 0'\n[query]\npoint = [2, 3, '1/3']
[view]\ntarget = [2, 3, '1/3']\nazimuth = 15\nelevation = 15\ndistance = 24\n`;

export const linkTo = (scene) => `#1.${deflateSync(scene).toString("base64url")}`;
export const sceneOf = (link) => inflateSync(Buffer.from(link.split("#1.")[1], "base64url")).toString();
export const number = (scene, key) => Number(new RegExp(`${key} = ([-\\d.]+)`).exec(scene)[1]);
export const heightOfQ = async (lab) => Number(/\[query\]\npoint = \[[^,]+, ([^,]+),/.exec(await lab.scene())[1]);
export const autosaves = async (lab) => Object.entries(await lab.stored()).filter(([key]) => /live-|shelf-/.test(key));

export async function serve() {
  const server = createServer(async (request, response) => {
    const name = basename(request.url.split("?")[0]) || "index.html";
    const bytes = await readFile(join(DIST, name)).catch(() => undefined);
    response.writeHead(bytes ? 200 : 404, name.endsWith(".html") ? { "content-type": "text/html" } : {});
    response.end(bytes);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  return { server, site: `http://127.0.0.1:${server.address().port}/` };
}

export function launch(flags = [], options = {}) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "Chromium is missing; put it on the PATH, or name it in CHROMIUM");
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...flags];
  return chromium.launch({ executablePath, args, ...options });
}

/** Gives the condition's first true value. */
export async function until(what, condition) {
  for (const began = Date.now(); Date.now() - began < PATIENCE; await sleep(50)) {
    const value = await condition();
    if (value) return value;
  }
  assert.fail(`never saw ${what}`);
}

export class Lab {
  errors = [];
  requests = [];

  static async open(context, address) {
    const lab = new Lab();
    lab.page = await context.newPage();
    lab.page.setDefaultTimeout(PATIENCE);
    lab.page.on("pageerror", (error) => lab.errors.push(error.message));
    lab.page.on("request", (request) => lab.requests.push(request.url()));
    lab.devtools = await context.newCDPSession(lab.page);
    await lab.page.goto(address);
    await lab.ready();
    return lab;
  }

  async ready() {
    await this.page.waitForSelector("#cover", { state: "hidden" });
    await this.frames();
  }

  /** Lets the lab answer whatever it has been sent. */
  async frames(count = 4) {
    for (let frame = 0; frame < count; frame += 1) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** The scene file that the address holds. */
  async scene() {
    const hash = await this.page.evaluate(() => location.hash);
    return hash ? sceneOf(hash) : "";
  }

  holds(pattern) {
    return until(`${pattern} in the address`, async () => pattern.exec(await this.scene()));
  }

  hasKeyboard() {
    return this.page.evaluate(() => document.activeElement.id === "typing");
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async picture(clip) {
    return PNG.sync.read(await this.page.screenshot({ clip, scale: "css" }));
  }

  /** The middle of the first patch of a colour that is at least 6 pixels wide and high. */
  async find(colour) {
    const { data, width, height } = await this.picture();
    const has = (at) => colour.every((channel, index) => Math.abs(data[4 * at + index] - channel) <= 2);
    const square = Array.from({ length: 36 }, (_, index) => (index % 6) + width * Math.floor(index / 6));
    for (let at = 0; at < width * (height - 8); at += 1) {
      if (square.every((offset) => has(at + offset))) return { x: (at % width) + 3, y: Math.floor(at / width) + 3 };
    }
    return undefined;
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames(2);
    await this.page.mouse.click(x, y);
    await this.frames();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** Adds an object by the entry line. */
  async enter(text) {
    await this.press("t");
    await this.page.keyboard.type(text);
    await this.press("Enter", "Escape");
  }

  async liftQ(pixels) {
    const { x, y } = await until("Q", () => this.find(Q));
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x, y - pixels, { steps: 8 });
    await this.page.mouse.up();
  }

  /** Puts fingers down at the first places, slides them through the others, and lifts them. */
  async touch(...moments) {
    for (const [index, touchPoints] of [...moments, []].entries()) {
      const type = index === 0 ? "touchStart" : touchPoints.length ? "touchMove" : "touchEnd";
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.frames(2);
    }
    await this.frames(2);
  }

  async drop(name, text) {
    await this.page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, [name, text]);
    await this.frames();
  }

  /** The name and the path of the file that an action downloads. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: file.suggestedFilename(), path: await file.path() };
  }
}
