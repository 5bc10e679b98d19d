// Loads the program and starts it. `src/app/host/browser/page.rs` is the other side.
import { listenForLinks, openingLink, ownLink, showAddress, site } from "./address.js";
import { chooseFile, download, listenForFiles, wholePage } from "./files.js";
import { copy, listenForKeys, paste, setTyping } from "./keys.js";
import { element, isApple, isEmbedded, lab } from "./parts.js";
import { fitFrame, listenToScreen, setFullScreen, size } from "./screen.js";
import { SharedStorage } from "./storage.js";
import { showTranscript } from "./transcript.js";

const pristine = /** @type {Element} */ (document.documentElement.cloneNode(true));
const canvas = element("lab", HTMLCanvasElement);
const cover = element("cover", HTMLDivElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLParagraphElement);

/** @param {string} words */
function stop(words) {
  if (progress.hidden) return;
  [message.textContent, progress.hidden, cover.hidden] = [words, true, false];
}

/** @returns {number} the longest side that WebGL 2 can draw here, or 0 if the lab cannot use it */
function mostPixels() {
  const graphics = document.createElement("canvas").getContext("webgl2");
  const drawsFloats = ["float", "half_float"].some((kind) => graphics?.getExtension(`EXT_color_buffer_${kind}`));
  const most = graphics && drawsFloats ? graphics.getParameter(graphics.MAX_TEXTURE_SIZE) : 0;
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  return most;
}

/** @param {string} base64 */
function bytesOf(base64) {
  const letters = atob(base64);
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}

/** @param {Blob} program */
async function unpacked(program) {
  const unpacker = newUnpacker();
  await unpacker({ module_or_path: bytesOf(element("unpacker", HTMLScriptElement).text) });
  return unpacker.unpack(new Uint8Array(await program.arrayBuffer()));
}

/** The packed program, from inside this page or from beside it. */
async function packedProgram() {
  const { text, dataset } = element("program", HTMLScriptElement);
  if (text) return new Blob([bytesOf(text)]);
  if (location.protocol === "file:") throw new Error("from a disk, open planelab.html instead");
  const response = await fetch(dataset.file ?? "");
  if (!response.ok || !response.body) throw new Error(`the site answered ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  progress.value = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    progress.value += piece.value.length / Number(dataset.bytes);
  }
  return new Blob(pieces);
}

async function openLab() {
  const storage = new SharedStorage();
  const program = await packedProgram();
  message.textContent = "Starting…";
  progress.removeAttribute("value");
  await lab({ module_or_path: await unpacked(program) });
  await storage.join();

  const crash = () => stop("planelab has stopped. Reload the page: its address holds your scene.");
  // A browser's own notices come with no error, and an extension's errors do the lab no harm.
  const hear = (/** @type {Error?} */ error) => error && !error.stack?.includes("extension://") && crash();
  addEventListener("error", ({ error }) => hear(error));
  addEventListener("unhandledrejection", ({ reason }) => hear(reason));
  canvas.addEventListener("webglcontextlost", crash);
  lab.start({
    storage,
    isEmbedded,
    isApple,
    site,
    isTouched: matchMedia("(pointer: coarse)").matches,
    prefersDark: matchMedia("(prefers-color-scheme: dark)").matches,
    link: openingLink,
    ownLink,
    showAddress,
    showTranscript,
    size,
    setFullScreen,
    chooseFile,
    download,
    downloadPage: async (/** @type {string} */ name, /** @type {string} */ link) =>
      download(name, await wholePage(pristine, program, link)),
    copy,
    paste,
    setTyping,
    setTitle: (/** @type {string} */ title) => (document.title = title),
    ready: () => (cover.hidden = true),
  });
  listenToScreen(canvas);
  storage.listen();
  listenForKeys(canvas);
  listenForLinks();
  listenForFiles();
}

const most = mostPixels();
if (!globalThis.WebAssembly) {
  stop("This browser is too old for planelab. Update it, or try another.");
} else if (!most) {
  stop(
    "planelab draws with WebGL 2, which this browser lacks or has turned off. " +
      "Turn on graphics acceleration in its settings, or try another browser.",
  );
} else {
  fitFrame(most);
  openLab().catch((error) => stop(`planelab could not be loaded: ${error?.message ?? error}.`));
}
