// The lab as real text, for screen readers. `src/app/transcript.rs` is the other side.
import { element } from "./parts.js";

/**
 * @param {string} tag
 * @param {(string | Node)[]} contents a string stays text, whatever is in it
 */
function made(tag, contents) {
  const node = document.createElement(tag);
  node.append(...contents);
  return node;
}

/** @param {string} json */
export function showTranscript(json) {
  /** @type {{ sentence: string, sections: [string, string[]][] }} */
  const { sentence, sections } = JSON.parse(json);
  const spoken = element("sentence", HTMLParagraphElement);
  // Writing the same words again would have them said again.
  if (spoken.textContent !== sentence) spoken.textContent = sentence;
  const parts = sections
    .filter(([, lines]) => lines.length)
    .flatMap(([heading, lines]) => [made("h2", [heading]), made("ul", lines.map((line) => made("li", [line])))]);
  element("sections", HTMLDivElement).replaceChildren(...parts);
}
