// The canvas's place on the screen: its size, full screen, and sharing a page that it is set into.
import { element, isEmbedded, lab } from "./parts.js";

const frame = element("frame", HTMLDivElement);
/** A press that moves no further than this is a click or a tap. In CSS pixels. */
const STILL = 8;

let isFullScreenWanted = false;

export function size() {
  return [frame.clientWidth, frame.clientHeight];
}

/** @param {number} mostPixels the longest side that the graphics can draw */
export function fitFrame(mostPixels) {
  const fit = () => {
    frame.style.maxWidth = frame.style.maxHeight = `${Math.floor(mostPixels / devicePixelRatio) - 1}px`;
    // A phone's keyboard covers the page without making it shorter.
    frame.style.height = visualViewport?.scale === 1 ? `${visualViewport.height}px` : "";
  };
  fit();
  addEventListener("resize", fit);
  visualViewport?.addEventListener("resize", fit);
}

/**
 * The whole page goes, so that the hidden field can still take the focus. Where the browser has no
 * full screen, or refuses it, the lab presents in the page.
 * @param {boolean} isWanted
 */
export function setFullScreen(isWanted) {
  if (isWanted === isFullScreenWanted) return;
  isFullScreenWanted = isWanted;
  if (isWanted) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/** @param {HTMLCanvasElement} canvas */
export function listenToScreen(canvas) {
  document.addEventListener("fullscreenchange", () => {
    if (isFullScreenWanted && !document.fullscreenElement) lab.hearLeftFullScreen();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  // A reader who is scrolling past an embedded lab is not stopped by it. A click or a tap engages
  // it, until they turn to the page again.
  const { classList } = document.documentElement;
  classList.toggle("embedded", isEmbedded);
  let [x, y] = [0, 0];
  const engage = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    if (Math.hypot(clientX - x, clientY - y) <= STILL) classList.add("engaged");
  };
  addEventListener("pointerdown", ({ clientX, clientY }) => ([x, y] = [clientX, clientY]), true);
  addEventListener("pointerup", engage, true);
  addEventListener("blur", () => classList.remove("engaged"));
  document.documentElement.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType === "mouse") classList.remove("engaged");
  });
  const takeWheel = (/** @type {WheelEvent} */ event) =>
    isEmbedded && !classList.contains("engaged") ? event.stopPropagation() : event.preventDefault();
  addEventListener("wheel", takeWheel, { capture: true, passive: false });
}
