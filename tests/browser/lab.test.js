// The built site in a real Chromium. `scripts/test-web` builds it and runs these.
import assert from "node:assert/strict";
import { copyFile, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { inBrowser, site } from "./harness.js";
import { BUTTON, DESK, DIST, FIXTURES, FLOOR, autosaves, heightOfQ, linkTo, sceneOf, until } from "./lab.js";

/** Where things are at 1280 × 720. */
const FILE_MENU = [25, 15];
const SAVE_AS_WEB_PAGE = [70, 166];
const COPY_LINK = [70, 258];
const NOTICE = { x: 260, y: 34, width: 640, height: 70 };

async function warns(lab) {
  const { data } = await lab.picture(NOTICE);
  const isRed = (at) => data[at] > 170 && data[at + 1] < 70 && data[at + 2] > 40 && data[at + 2] < 90;
  return data.filter((_, at) => at % 4 === 0 && isRed(at)).length > 100;
}

inBrowser("a drag and typing reach the address, survive a reload, and add no history", DESK, async (open) => {
  const lab = await open(linkTo(FLOOR));
  const pages = await lab.page.evaluate(() => history.length);
  // The view is 658 pixels for 12 units, seen from 15° above: 110 pixels are about 2 units.
  await lab.liftQ(110);
  await until("Q lifted", async () => Math.abs((await heightOfQ(lab)) - 5.05) < 0.15);
  // It is in sight already, so no move of the camera changes the address later.
  await lab.enter("Ω(1, 2^2, 1/7)");
  await lab.holds(/Ω[^]*2\^2/);
  await until("an autosave", async () => (await autosaves(lab))[0]?.[1].includes("Ω"));
  const scene = await lab.scene();

  await lab.page.reload();
  await lab.ready();
  assert.equal(await lab.scene(), scene);
  assert.match(await lab.page.title(), /^\*/);
  assert.equal(await lab.find(BUTTON), undefined, "work that is on the screen is not offered again");
  assert.equal(await lab.page.evaluate(() => history.length), pages);
  assert.deepEqual(lab.requests.filter((address) => !address.startsWith(site)), []);
});

inBrowser("idle it draws nothing, and the browser keeps its keys", DESK, async (open) => {
  const lab = await open(linkTo(FLOOR));
  await lab.page.evaluate(() => {
    const request = requestAnimationFrame;
    Object.assign(window, { taken: [], asked: 0, requestAnimationFrame: (draw) => (window.asked++, request(draw)) });
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await lab.press("F5", "F11", "F12", "Control+r", "Control+l", "Control+1", "Control+=", "Alt+ArrowLeft", "Control+z", "t");
  assert.deepEqual(await lab.page.evaluate(() => window.taken), ["z", "t"]);
  await until("two seconds with no frame", async () => {
    await lab.page.evaluate(() => (window.asked = 0));
    await sleep(2000);
    return lab.page.evaluate(() => window.asked === 0);
  });
});

inBrowser("following a link keeps unsaved work, and a damaged one says so", DESK, async (open) => {
  const lab = await open(linkTo(FLOOR));
  await lab.enter("Mine = (4, 5, 6)");
  await lab.page.goto(site + linkTo(`title = "Theirs"\n${FLOOR}`));
  await until("the shelved work", async () =>
    (await autosaves(lab)).some(([key, text]) => key.includes("shelf-") && text.includes("Mine")),
  );
  const lesson = await readFile(join(FIXTURES, "link-1.txt"), "utf8");
  await lab.page.goto(site + lesson.slice(lesson.indexOf("#")).trim());
  await until("the lesson's Reveal button", () => lab.find(BUTTON));
  await until("a later page, once the working is out", async () => {
    await lab.press("ArrowRight");
    return /\?page=[23]#/.test(lab.page.url());
  });

  assert(!(await warns(lab)));
  await lab.page.evaluate((link) => (location.hash = link), linkTo(FLOOR).slice(0, -9));
  await until("a warning", () => warns(lab));
});

inBrowser("two tabs keep their own work, and a closed one's is offered", DESK, async (open) => {
  const first = await open(linkTo(FLOOR));
  await first.enter("First = (1, 1, 1)");
  await until("its autosave", async () => (await autosaves(first)).length === 1);
  const second = await open(linkTo(FLOOR));
  assert.equal(await second.find(BUTTON), undefined);
  await second.enter("Second = (2, 2, 2)");
  await until("both autosaves", async () => (await autosaves(second)).length === 2);

  await first.page.close();
  const third = await open(linkTo(FLOOR));
  const { x, y } = await until("the Restore button", () => third.find(BUTTON));
  await third.click(x + 5, y + 5);
  await third.holds(/First/);
});

inBrowser("what the first browser version stored is found", DESK, async (open, context) => {
  const stored = JSON.parse(await readFile(join(FIXTURES, "browser-storage-1.json"), "utf8"));
  await context.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  const lab = await open(linkTo("format = 2\n"));
  await lab.holds(/up = "z"/);
  const { x, y } = await until("the Restore button", () => lab.find(BUTTON));
  await lab.click(x + 5, y + 5);
  const { name, path } = await lab.download(() => lab.press("Control+s"));
  assert.equal(name, "wall.toml");
  assert.match(await readFile(path, "utf8"), /# my wall[^]*\[7, 8, "1\/9"\]/);
});

inBrowser("refused storage is said, and the lab still works", DESK, async (open, context) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  const lab = await open(linkTo(FLOOR));
  await until("a warning", () => warns(lab));
  await lab.enter("Kept = (1, 2, 3)");
  await lab.holds(/Kept/);
});

inBrowser("files are opened, dropped and downloaded, and text is copied and pasted", DESK, async (open, context) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const lab = await open("");
  const [chooser] = await Promise.all([lab.page.waitForEvent("filechooser"), lab.press("Control+o")]);
  await chooser.setFiles({ name: "chosen.toml", mimeType: "text/plain", buffer: Buffer.from(`title = "Chosen"\n${FLOOR}`) });
  await lab.holds(/Chosen/);
  await lab.drop("dropped.toml", `# a comment\ntitle = "Dropped"\n${FLOOR}`);
  await lab.holds(/Dropped/);

  await lab.page.evaluate(() => navigator.clipboard.writeText("Pasted = (3, 1, 4)"));
  await lab.press("Control+v", "Control+a");
  await lab.page.evaluate(() => navigator.clipboard.writeText(""));
  await lab.press("Control+c", "Enter", "Escape");
  const clipboard = () => lab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(await until("the copied text", clipboard), "Pasted = (3, 1, 4)");
  const saved = await lab.download(() => lab.press("Control+s"));
  assert.equal(saved.name, "dropped.toml");
  assert.match(await readFile(saved.path, "utf8"), /# a comment[^]*Pasted/);

  await lab.click(...FILE_MENU);
  await lab.click(...COPY_LINK);
  await until("the copied link", async () => (await clipboard()).startsWith(`${site}#1.`));
  assert.match(sceneOf(await clipboard()), /Pasted/);

  await lab.press("Control+e");
  const { x, y } = await until("the Download button", () => lab.find(BUTTON));
  const figure = await lab.download(() => lab.click(x + 5, y + 5));
  assert.equal(figure.name, "dropped.svg");
  assert.match(await readFile(figure.path, "utf8"), /<svg[^]*<\/svg>/);
});

inBrowser("dropped meshes and logs join the scene, and the address names no file", DESK, async (open) => {
  const lab = await open(linkTo("format = 3\n[ray]\norigin = [0, 2, 0]\nvector = [0, -30, 0]\ndt = '1/60'\n"));
  const tile = (y) => `v -4 ${y} -4\nv -4 ${y} 4\nv 4 ${y} 4\nv 4 ${y} -4\nf 1 2 3 4\n`;
  await lab.drop("floor.obj", tile(-1));
  await lab.drop("ceiling.obj", tile(3));
  await lab.holds(/v 4 -1 4[^]*v 4 3 4/);
  await lab.drop("floor.obj", tile(0));
  await lab.holds(/v 4 0 4[^]*v 4 3 4/);
  assert.doesNotMatch(await lab.scene(), /v 4 -1 4/);

  // The ball falls through the floor, half a unit in each frame.
  const frame = (_, index) => `frame ${index} pos=(0.000, ${(2.25 - index / 2).toFixed(3)}, 0.000)\n`;
  const fall = (length) => Array.from({ length }, frame).join("");
  assert.equal(await lab.find(BUTTON), undefined);
  await lab.drop("game.log", fall(10));
  await until("the button to view the wrong frame", () => lab.find(BUTTON));
  await lab.holds(/frame 9 /);
  await lab.drop("long.log", fall(30_000));
  await until("an address without the first log", async () => !(await lab.scene()).includes("frame 9 "));
  assert.doesNotMatch(await lab.scene(), /long\.log/);
  assert(await lab.find(BUTTON));
});

inBrowser("the one file opens from disk with no network, and saves itself with a scene", DESK, async (open, context, t) => {
  await context.setOffline(true);
  const title = "</script><script>throw 1</script> {{program}}";
  const lab = await open(pathToFileURL(join(DIST, "planelab.html")).href + linkTo(`title = "${title}"\n${FLOOR}`));
  await lab.click(...FILE_MENU);
  const { name, path } = await lab.download(() => lab.click(...SAVE_AS_WEB_PAGE));
  assert.equal(name, "script-script-throw-1-script-program.html");
  await lab.page.close();
  const viewer = await context.browser().newPage({ javaScriptEnabled: false });
  await viewer.setContent(await readFile(path, "utf8"));
  assert.match(sceneOf(await viewer.innerText("#cover")), /throw 1/, "a viewer that runs no script shows the link");
  await viewer.close();

  const folder = await mkdtemp(join(tmpdir(), "planelab-"));
  t.after(() => rm(folder, { recursive: true }));
  await copyFile(path, join(folder, name));
  const handedOn = await open(pathToFileURL(join(folder, name)).href);
  assert.equal(await handedOn.page.title(), `${title} - planelab`);
  await handedOn.liftQ(110);
  await until("Q lifted", async () => (await heightOfQ(handedOn)) > 4.5);
  assert.deepEqual([...lab.requests, ...handedOn.requests].filter((address) => !address.startsWith("file:")), []);
});

inBrowser("a screen reader has the sentence, the list and the answers as text", DESK, async (open) => {
  const lab = await open("");
  await lab.enter("E: x + 2y + 2z = 3");
  // The first screen's distance is 3, and the text stays as it was until the camera has come to rest.
  await lab.enter("A(2, 3, 5)");
  const text = async (role) => (await lab.page.getByRole(role).allTextContents()).join("\n").replace(/\u00a0/g, " ");
  await until("the sentence", async () => (await text("paragraph")).includes("A is 5 units from E"));
  assert.match(await text("listitem"), /Plane E: x \+ 2y \+ 2z = 3\nPoint A: \(2, 3, 5\)\nDistance: 5/);
  await sleep(800);
  await lab.press("r");
  await until("hidden answers", async () => !(await text("main")).includes("Distance"));

  await lab.page.goto(site + linkTo(`title = "<b>bold</b>"\n${FLOOR}`));
  await until("a title that stays text", async () => (await text("listitem")).includes("<b>bold</b>"));
});
