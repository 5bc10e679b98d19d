// The address bar, which always holds the scene.
import { element, isEmbedded, lab } from "./parts.js";

/** Safari allows a hundred changes of address in 30 seconds. In milliseconds. */
const ADDRESS_PAUSE = 350;

const OWN_LINK = "planelab/own";

/** The address of the site that served this page. */
export const site = location.protocol.startsWith("http") ? location.origin + location.pathname : undefined;

/** @type {string | undefined} */
let waitingLink;
let isPausing = false;

/** The link in the address, or else the one that this page was saved with. */
export function openingLink() {
  return (!location.hash && element("scene", HTMLScriptElement).text) || location.search + location.hash;
}

/** The link to the user's own scene, which a problem or a lesson has taken the place of. */
export function ownLink() {
  try {
    return isEmbedded ? undefined : (sessionStorage.getItem(OWN_LINK) ?? undefined);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} link
 * @param {boolean} isOwn
 */
export function showAddress(link, isOwn) {
  try {
    if (isOwn && !isEmbedded) sessionStorage.setItem(OWN_LINK, link);
  } catch {
    // Where storage is refused, the autosave says so.
  }
  const whole = element("whole", HTMLAnchorElement);
  [whole.href, whole.hidden] = [location.pathname + link, !isEmbedded];
  waitingLink = isEmbedded ? `?embed${link.replace(/^\?/, "&")}` : link;
  if (!isPausing) writeAddress();
}

function writeAddress() {
  isPausing = waitingLink !== undefined;
  if (!isPausing) return;
  try {
    history.replaceState(null, "", location.href.replace(/[?#].*/, "") + waitingLink);
  } catch {
    // A sandboxed frame may not change its address, and nobody sees that one.
  }
  waitingLink = undefined;
  setTimeout(writeAddress, ADDRESS_PAUSE);
}

export function listenForLinks() {
  addEventListener("hashchange", ({ newURL }) => {
    waitingLink = undefined;
    lab.hearLink(newURL);
  });
}
