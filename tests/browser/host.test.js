// The lab in other people's pages, and in browsers that refuse it something.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { course, inBrowser, site } from "./harness.js";
import { DESK, DIST, FIXTURES, FLOOR, Q, autosaves, heightOfQ, launch, linkTo, number, sceneOf, until } from "./lab.js";

inBrowser("embedded, it fills its frame and stores nothing", DESK, async (open) => {
  const lab = await open(`?embed${linkTo(FLOOR)}`);
  const { x } = await until("Q", () => lab.find(Q));
  assert(Math.abs(x - 640) <= 3, "no panel pushes the picture aside");
  await lab.liftQ(120);
  await until("Q lifted", async () => (await heightOfQ(lab)) > 4.5);
  assert(lab.page.url().startsWith(`${site}?embed#1.`));
  assert.equal(sceneOf(await lab.page.getAttribute("#whole", "href")), await lab.scene());
  assert.deepEqual(await lab.stored(), {});
});

inBrowser("an embedded lab takes the wheel only from a click until the mouse leaves", DESK, async (_, context) => {
  const { page, lab } = await course(context, `?embed${linkTo(FLOOR)}`, [800, 500]);
  const scrolls = async () => {
    await page.mouse.move(700, 400);
    await page.mouse.wheel(0, 100);
    await until("the page scrolled", () => page.evaluate(() => scrollY > 0));
    await page.evaluate(() => scrollTo(0, 0));
  };
  await scrolls();
  await page.mouse.down();
  await page.mouse.move(640, 400, { steps: 4 });
  await page.mouse.up();
  await scrolls();
  await page.mouse.click(700, 100);
  await page.mouse.wheel(0, 100);
  await until("the picture zoomed", async () => number(sceneOf(await lab.evaluate(() => location.hash)), "distance") !== 24);
  await page.mouse.move(1000, 600, { steps: 4 });
  await scrolls();
});

inBrowser("an embedded problem leaves its page the keyboard, and no key ends it", DESK, async (_, context) => {
  const { page, lab } = await course(context, "?embed&problem=12", [800, 500]);
  await page.keyboard.type("my notes", { delay: 100 });
  assert.equal(await page.inputValue("#notes"), "my notes");
  await page.mouse.click(100, 400);
  for (const key of ["Escape", "l", "Escape", "d"]) await page.keyboard.press(key, { delay: 500 });
  assert.match(await lab.evaluate(() => location.search), /problem=12/);
});

inBrowser("a download that is refused loses nothing", { ...DESK, acceptDownloads: false }, async (open) => {
  const lab = await open(linkTo(FLOOR));
  await lab.enter("Mine = (4, 5, 6)");
  await until("an autosave", async () => (await autosaves(lab)).length === 1);
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press("Control+s")]);
  assert(await download.failure());
  await lab.frames(30);
  assert.match((await autosaves(lab))[0]?.[1] ?? "nothing", /Mine/);
});

inBrowser("Leave comes back to one's own scene, from a problem's address or a reloaded lesson", DESK, async (open) => {
  const lab = await open(linkTo(`title = "Mine"\n${FLOOR}`));
  const lesson = await readFile(join(FIXTURES, "link-1.txt"), "utf8");
  for (const link of ["?problem=12", `?page=2${lesson.slice(lesson.indexOf("#")).trim()}`]) {
    await lab.holds(/Mine/);
    await lab.page.goto(site + link);
    await lab.ready();
    await lab.page.reload();
    await lab.ready();
    assert.doesNotMatch(await lab.scene(), /Mine/);
    await lab.press("Escape", "Escape");
  }
  await lab.holds(/Mine/);
});

inBrowser("any error in the lab shows the cover", DESK, async (open) => {
  const lab = await open(linkTo(FLOOR));
  await lab.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new TypeError("lost") })));
  assert.match(await lab.page.innerText("#cover"), /planelab has stopped/);
});

inBrowser("a site that forbids its script is told so, and is not left loading", DESK, async (_, context) => {
  const page = await context.newPage();
  const headers = { "content-type": "text/html", "content-security-policy": "script-src 'self'" };
  await page.route(site, (route) => route.fulfill({ path: join(DIST, "index.html"), headers }));
  await page.goto(site);
  const words = await page.innerText("#cover");
  assert(/does not let scripts run/.test(words) && !/Loading/.test(words), words);
});

inBrowser("a download that is cut short says so", DESK, async (_, context) => {
  const page = await context.newPage();
  await page.route("**/*.bin", async (route) => {
    const whole = await (await route.fetch()).body();
    await route.fulfill({ body: whole.subarray(0, 100_000) });
  });
  await page.goto(site);
  await until("the cause", async () => /cut short or damaged/.test(await page.innerText("#cover")));
  assert.match(await page.textContent("#licences"), /tiny-skia[^]*lzma-rust2/);
});

test("without WebGL 2 it says so in plain words", async (t) => {
  const plain = await launch(["--disable-webgl2"]);
  t.after(() => plain.close());
  const page = await plain.newPage();
  await page.goto(site);
  assert.match(await page.textContent("#message"), /draws with WebGL 2, which this browser lacks/);
});
