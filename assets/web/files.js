// Files that are chosen, dropped and downloaded.
import { site } from "./address.js";
import { element, lab } from "./parts.js";

/** One past a log's limit, so that the lab can refuse a larger one by name. */
const MOST_BYTES_READ = 2 ** 28 + 1;

const chooser = element("chooser", HTMLInputElement);

export function chooseFile() {
  chooser.value = "";
  chooser.click();
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  const bytes = await file.slice(0, MOST_BYTES_READ).arrayBuffer().catch(() => undefined);
  lab.hearFile(file.name, new Uint8Array(bytes ?? []), bytes ? undefined : "it cannot be read");
}

export function listenForFiles() {
  chooser.addEventListener("change", () => openFile(chooser.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) openFile(file);
    else lab.hearPaste(event.dataTransfer?.getData("text/plain") ?? "");
  });
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/**
 * The page as it arrived, with the program and a scene inside it.
 * @param {Element} pristine
 * @param {Blob} program
 * @param {string} link
 * @returns {Promise<string>}
 */
export async function wholePage(pristine, program, link) {
  const reader = new FileReader();
  reader.readAsDataURL(program);
  await new Promise((done) => reader.addEventListener("load", done));
  const page = /** @type {Element} */ (pristine.cloneNode(true));
  element("program", HTMLScriptElement, page).text = String(reader.result).split(",")[1] ?? "";
  element("scene", HTMLScriptElement, page).text = link;
  // A phone's file viewer runs no script, and shows only this.
  page.classList.remove("scripted");
  const online = element("online", HTMLAnchorElement, page);
  const address = site ?? online.getAttribute("href")?.replace(/[?#].*/, "");
  if (address) online.setAttribute("href", address + link);
  online.hidden = !address;
  element("link", HTMLElement, page).textContent = (address ?? "") + link;
  element("saved", HTMLDivElement, page).hidden = false;
  return `<!doctype html>\n${page.outerHTML}`;
}
