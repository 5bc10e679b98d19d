// Keys, typed text and the clipboard. Text goes through a real field, which is what makes accents
// compose and a phone's keyboard rise.
import { element, isApple, isEmbedded, lab } from "./parts.js";

const field = element("typing", HTMLTextAreaElement);
/** A phone's Backspace sends no key, and is seen only as text going from the field. */
const PADDING = " ".repeat(8);
const EDITING_KEY = /^(Arrow|Page|Home$|End$|Backspace$|Delete$|Enter$|Escape$)/;

let fieldBefore = PADDING;
let isTyping = false;
let isOverField = false;

/** @param {KeyboardEvent | MouseEvent} event */
function tellModifiers({ altKey, ctrlKey, shiftKey, metaKey }) {
  lab.hearModifiers(altKey, ctrlKey, shiftKey, isApple && metaKey, isApple ? metaKey : ctrlKey);
}

/**
 * Whether a key is a shortcut. On Windows, AltGr arrives as Ctrl with Alt.
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
  return (event.ctrlKey && !event.altKey) || event.metaKey;
}

/**
 * Whether the lab takes a key. Reloading, tabs, zoom, history and the rest stay the browser's.
 * @param {KeyboardEvent} event
 */
function isOurs(event) {
  const { key, code, altKey, shiftKey } = event;
  if (key === "Tab") return !isShortcut(event) && !altKey && !isEmbedded;
  if (EDITING_KEY.test(key)) return !(isShortcut(event) || altKey) || (isTyping && !key.startsWith("Page"));
  if (!isShortcut(event)) return key === "F1" || key === "F2" || (key.length === 1 && (!altKey || isTyping));
  const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
  return letter === "z" || (!shiftKey && /^[soemyacx]$/.test(letter));
}

/** @param {KeyboardEvent} event */
function hearKey(event) {
  tellModifiers(event);
  const pressed = event.type === "keydown";
  const isComposing = event.isComposing || event.keyCode === 229;
  if (pressed && (isComposing || !isOurs(event) || event.target instanceof HTMLAnchorElement)) return;
  lab.hearKey(event.key, event.code, pressed);
  if (!pressed) return;
  const isText = event.key.length === 1 && !isShortcut(event);
  if (isText && document.activeElement === field) return;
  event.preventDefault();
  // The lab may have given a field the focus in a frame that is not drawn yet.
  if (isText) lab.hearText(event.key);
  else if (!isShortcut(event) && event.key !== "Shift") clearField();
}

/** @param {string} key */
function tap(key) {
  for (const pressed of [true, false]) lab.hearKey(key, key, pressed);
}

/**
 * Passes on how the field has changed. A word that is being composed is simply typed again.
 * @param {Event} event
 */
function hearField(event) {
  const [before, after] = [[...fieldBefore], [...field.value]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  before.slice(same).forEach(() => tap("Backspace"));
  const added = after.slice(same).join("");
  if (added === "\n") tap("Enter");
  else if (added.includes("\n")) lab.hearPaste(added);
  else if (added) lab.hearText(added);
  fieldBefore = field.value;
  if (!(event instanceof InputEvent && event.isComposing)) clearField();
}

function clearField() {
  field.value = fieldBefore = PADDING;
}

function raiseKeyboard() {
  if (document.activeElement === field) return;
  clearField();
  field.focus({ preventScroll: true });
}

/**
 * @param {boolean} typing
 * @param {boolean} overField
 */
export function setTyping(typing, overField) {
  // An embedded lab does not take the keyboard from its page.
  if (typing && !isTyping && (!isEmbedded || document.hasFocus())) raiseKeyboard();
  if (!typing && !overField) field.blur();
  [isTyping, isOverField] = [typing, overField];
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is not served securely has only the older way.
    field.value = text;
    field.focus({ preventScroll: true });
    field.select();
    if (!document.execCommand("copy")) lab.hearCopyingFailed();
    clearField();
    if (!isTyping) field.blur();
  }
}

export async function paste() {
  try {
    lab.hearPaste(await navigator.clipboard.readText());
  } catch {
    lab.hearPastingFailed();
  }
}

/** @param {HTMLCanvasElement} canvas */
export function listenForKeys(canvas) {
  addEventListener("keydown", hearKey);
  addEventListener("keyup", hearKey);
  addEventListener("pointerdown", tellModifiers, true);
  addEventListener("pointermove", tellModifiers, true);
  field.addEventListener("input", hearField);
  field.addEventListener("compositionend", hearField);
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    lab.hearPaste(event.clipboardData?.getData("text/plain") ?? "");
  });
  for (const change of ["focus", "blur"]) addEventListener(change, () => lab.hearFocus(change === "focus"));
  lab.hearFocus(document.hasFocus());

  // A press would otherwise take the focus from the field.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", ({ pointerType }) => {
    if (document.activeElement instanceof HTMLAnchorElement) document.activeElement.blur();
    if (!document.hasFocus()) focus();
    if (isTyping && pointerType === "mouse") raiseKeyboard();
  });
  canvas.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
    // Safari raises its keyboard only during the touch itself, and a keyboard may have been put away.
    if (isOverField) {
      field.blur();
      raiseKeyboard();
    }
  });
}
