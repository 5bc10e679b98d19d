// What a phone does to a page: a keyboard that takes half of it, no full screen, many pixels, and fingers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { course, inBrowser, site } from "./harness.js";
import { BUTTON, DESK, FLOOR, Lab, PHONE, Q, SIDEWAYS, heightOfQ, launch, linkTo, number, until } from "./lab.js";

/** Shortens the page while the hidden field has the focus. Gives the list of its comings and goings. */
async function keyboard(lab, height) {
  const [moves, whole] = [[], lab.page.viewportSize()];
  await lab.page.exposeFunction("moveKeyboard", (isUp) => {
    moves.push(isUp ? "up" : "down");
    return lab.page.setViewportSize(isUp ? { ...whole, height } : whole).catch(() => {});
  });
  await lab.page.evaluate(() => {
    const field = document.getElementById("typing");
    for (const type of ["focus", "blur"]) field.addEventListener(type, () => window.moveKeyboard(type === "focus"));
  });
  return moves;
}

async function type(lab, ...texts) {
  for (const text of texts) {
    await lab.devtools.send("Input.insertText", { text });
    await lab.frames();
  }
}

for (const [held, device, height] of [
  ["upright", PHONE, 422],
  ["on its side", SIDEWAYS, 195],
  ["on its side, with a tall keyboard", SIDEWAYS, 120],
]) {
  inBrowser(`${held}, a keyboard comes up once and leaves the answer's field in view`, device, async (open) => {
    const lab = await open(linkTo(`${FLOOR}answers = false\n`));
    const moves = await keyboard(lab, height);
    const check = await until("the Check button", () => lab.find(BUTTON));
    await lab.touch([{ x: check.x - 60, y: check.y + 12 }]);
    await until("the keyboard", () => lab.page.viewportSize().height === height);
    await sleep(1500);
    await until("the field above the keyboard", () => lab.find(BUTTON));
    await type(lab, "7", "\n", "s", "q", "r");
    await until("the field, still", () => lab.find(BUTTON));
    assert.deepEqual(moves, ["up"]);
    assert.match(await lab.scene(), /answers = false/);
  });
}

inBrowser("fingers drag, orbit, pinch, type and paste", PHONE, async (open, context) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lab = await open(linkTo(FLOOR));
  const { x, y } = await until("Q", () => lab.find(Q));
  await lab.touch([{ x: x + 15, y }], [{ x: x + 15, y: y - 30 }], [{ x: x + 15, y: y - 65 }]);
  await until("Q lifted", async () => Math.abs((await heightOfQ(lab)) - 5) < 0.3);
  await lab.touch([{ x: 40, y: 80 }], [{ x: 70, y: 80 }], [{ x: 100, y: 80 }]);
  await until("another azimuth", async () => number(await lab.scene(), "azimuth") !== 15);
  const apart = (gap) => [-gap, gap].map((side, id) => ({ x: 195 + side, y: 90, id }));
  await lab.touch(apart(40), apart(60), apart(80));
  await until("half the distance", async () => Math.abs(number(await lab.scene(), "distance") - 12) < 0.1);

  await lab.touch([{ x: 40, y: 515 }]);
  assert(!(await lab.hasKeyboard()));
  // A tap after a rest is not a long press.
  await sleep(2000);
  await lab.touch([{ x: 120, y: 565 }]);
  assert(await lab.hasKeyboard());
  // A phone's keyboard sends no keys: it composes words, corrects them, and commits them.
  for (const text of ["Tpa", "Tap"]) {
    await lab.devtools.send("Input.imeSetComposition", { text, selectionStart: 3, selectionEnd: 3 });
  }
  await type(lab, "Tap", " = (1, 2, 3)", "\n");
  await lab.holds(/name = "Tap"/);

  await lab.page.evaluate(() => navigator.clipboard.writeText("Pasted = (3, 1, 4)"));
  const [EDIT_MENU, PASTE] = [{ x: 68, y: 22 }, { x: 90, y: 150 }];
  await lab.touch([EDIT_MENU]);
  await lab.touch([PASTE]);
  await until("the pasted point", async () => (await type(lab, "\n"), /Pasted/.test(await lab.scene())));
  await lab.touch([{ x: 30, y: 70 }]);
  assert(!(await lab.hasKeyboard()), "a tap in the picture puts the keyboard away");
});

inBrowser("with no full screen, Present works in the page", DESK, async (open, context) => {
  await context.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Element.prototype.webkitRequestFullscreen;
  });
  const lab = await open(linkTo(FLOOR));
  const before = await until("Q", () => lab.find(Q));
  await lab.press("Shift+P");
  await until("Q moved aside", async () => (await lab.find(Q))?.x < before.x - 100);
  await lab.liftQ(110);
  await until("Q lifted", async () => (await heightOfQ(lab)) > 3.3);
  assert(await lab.page.isHidden("#cover"));
});

inBrowser("in full screen a field takes the keyboard, and leaving it ends Present", DESK, async (open) => {
  const lab = await open("?problem=12");
  const before = await until("the Check button", () => lab.find(BUTTON));
  await lab.press("Escape", "Shift+P");
  await until("full screen", () => lab.page.evaluate(() => document.fullscreenElement?.contains(document.getElementById("typing"))));
  const check = await until("the large button", async () => {
    const found = await lab.find(BUTTON);
    return found && found.y !== before.y && found;
  });
  await lab.click(check.x - 60, check.y + 10);
  assert(await lab.hasKeyboard());
  await lab.page.evaluate(() => document.exitFullscreen());
  await until("the usual panels", async () => (await lab.find(BUTTON))?.y === before.y);
});

test("at a real pixel ratio of 3.5, it keeps within a limit of 4096 and scrolls no faster", async (t) => {
  const dense = await launch(["--force-device-scale-factor=3.5", "--window-size=500,500"]);
  t.after(() => dense.close());
  const context = await dense.newContext({ viewport: null });
  await context.addInitScript(() => {
    const { getParameter, MAX_TEXTURE_SIZE, MAX_RENDERBUFFER_SIZE } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return [MAX_TEXTURE_SIZE, MAX_RENDERBUFFER_SIZE].includes(name) ? 4096 : getParameter.call(this, name);
    };
  });
  const lab = await Lab.open(context, site + linkTo(FLOOR));
  assert.equal(await lab.page.evaluate(() => devicePixelRatio), 3.5);
  await until("Q", () => lab.find(Q));
  await lab.page.mouse.move(60, 120);
  await lab.frames();
  // 50 points are one notch, which zooms by 1.12.
  await lab.page.evaluate(() => document.getElementById("lab").dispatchEvent(new WheelEvent("wheel", { deltaY: -50 })));
  const distance = await until("a zoom", async () => {
    const distance = number(await lab.scene(), "distance");
    return distance !== 24 && distance;
  });
  assert(Math.abs(distance - 24 / 1.12) < 0.05, `${distance}`);
  assert.deepEqual(lab.errors, []);
});

inBrowser("an embedded lab lets a finger scroll its page until it is tapped", PHONE, async (_, context) => {
  const { page, lab } = await course(context, `?embed${linkTo(FLOOR)}`, [360, 500]);
  const touchAction = () => lab.evaluate(() => getComputedStyle(document.getElementById("lab")).touchAction);
  assert.equal(await touchAction(), "pan-y");
  await page.touchscreen.tap(300, 80);
  assert.equal(await touchAction(), "none");
});

inBrowser("the largest interface still leaves a phone its menus", PHONE, async (open, context) => {
  await context.addInitScript(() => localStorage.setItem("planelab/settings", "zoom = 3.0\n"));
  const lab = await open(linkTo(`${FLOOR}answers = false\n`));
  const { data } = await lab.picture({ x: 0, y: 0, width: 390, height: 40 });
  const ink = data.filter((_, at) => at % 4 === 0 && data[at] < 80 && data[at + 2] < 80).length;
  assert(ink > 200, `${ink} dark pixels where the menus belong`);
});
