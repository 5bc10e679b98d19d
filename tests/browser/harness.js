// One server and one Chromium for a file of tests, and a fresh profile for each test.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Lab, launch, serve } from "./lab.js";

export let site;
let server, browser;
before(async () => ([{ server, site }, browser] = await Promise.all([serve(), launch()])));
after(async () => {
  await browser?.close();
  server?.close();
});

/** A test with a browser profile of its own. Any error in a page fails it. */
export function inBrowser(name, device, body) {
  test(name, async (t) => {
    const [context, labs] = [await browser.newContext(device), []];
    t.after(() => context.close());
    const open = async (address) => labs[labs.push(await Lab.open(context, new URL(address, site).href)) - 1];
    await body(open, context, t);
    assert.deepEqual(labs.flatMap((lab) => lab.errors), []);
  });
}

/** A long page with a field of its own, and a lab set into it. Gives the page and the lab's frame. */
export async function course(context, link, [width, height]) {
  const page = await context.newPage();
  const frame = `<iframe src="${site}${link}" width="${width}" height="${height}" allow="fullscreen"></iframe>`;
  const head = `<meta name="viewport" content="width=device-width">`;
  const body = `${head}<body style="height: 3000px">${frame}<input id="notes" autofocus>`;
  await page.route("**/course", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}course`);
  const lab = page.frames()[1];
  await lab.waitForSelector("#cover", { state: "hidden", timeout: 90_000 });
  return { page, lab };
}
