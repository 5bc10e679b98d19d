// Loads the program and starts it. `src/app/host/browser/page.rs` is the other side.
import { listenForLinks, openingLink, showAddress } from "./address.js";
import { chooseFile, download, listenForFiles, wholePage } from "./files.js";
import { copy, listenForKeys, setTyping } from "./keys.js";
import { element, isEmbedded, lab } from "./parts.js";
import { SharedStorage } from "./storage.js";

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

/** @returns {string | undefined} what this browser lacks */
function obstacle() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    return "This browser is too old for planelab. Update it, or try another.";
  }
  const graphics = document.createElement("canvas").getContext("webgl2");
  const drawsFloats = ["float", "half_float"].some((kind) => graphics?.getExtension(`EXT_color_buffer_${kind}`));
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  return drawsFloats
    ? undefined
    : "planelab draws with WebGL 2, which this browser lacks or has turned off. " +
        "Turn on graphics acceleration in its settings, or try another browser.";
}

/** The gzipped program, from inside this page or from beside it. */
async function packedProgram() {
  const { text, dataset } = element("program", HTMLScriptElement);
  if (text) {
    const letters = atob(text);
    return new Blob([new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at))]);
  }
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

function fitCanvas() {
  // A phone's keyboard covers the page without making it shorter.
  visualViewport?.addEventListener("resize", () => {
    const height = visualViewport?.scale === 1 ? `${visualViewport.height}px` : "";
    element("frame", HTMLDivElement).style.height = height;
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A reader who is scrolling past an embedded lab is not stopped by it, until they click it.
  const { classList } = document.documentElement;
  classList.toggle("embedded", isEmbedded);
  addEventListener("click", () => classList.add("engaged"), { capture: true });
  addEventListener("blur", () => classList.remove("engaged"));
  const takeWheel = (/** @type {WheelEvent} */ event) =>
    isEmbedded && !classList.contains("engaged") ? event.stopPropagation() : event.preventDefault();
  addEventListener("wheel", takeWheel, { capture: true, passive: false });
}

async function openLab() {
  const storage = new SharedStorage();
  const program = await packedProgram();
  message.textContent = "Starting…";
  progress.removeAttribute("value");
  const unpacked = program.stream().pipeThrough(new DecompressionStream("gzip"));
  await lab({ module_or_path: new Response(unpacked, { headers: { "content-type": "application/wasm" } }) });
  await storage.join();

  const crash = () => stop("planelab has stopped. Reload the page: its address holds your scene.");
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash());
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && crash());
  canvas.addEventListener("webglcontextlost", crash);
  lab.start({
    storage,
    isEmbedded,
    site: location.protocol.startsWith("http") ? location.origin + location.pathname : undefined,
    isTouched: matchMedia("(pointer: coarse)").matches,
    prefersDark: matchMedia("(prefers-color-scheme: dark)").matches,
    link: openingLink,
    showAddress,
    chooseFile,
    download,
    downloadPage: async (/** @type {string} */ name, /** @type {string} */ link) =>
      download(name, await wholePage(pristine, program, link)),
    copy,
    setTyping,
    setTitle: (/** @type {string} */ title) => (document.title = title),
    ready: () => (cover.hidden = true),
  });
  fitCanvas();
  storage.listen();
  listenForKeys(canvas);
  listenForLinks();
  listenForFiles();
}

const lack = obstacle();
if (lack) stop(lack);
else openLab().catch((error) => stop(`planelab could not be loaded: ${error?.message ?? error}.`));
