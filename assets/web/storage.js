// The browser's storage, and which of the tabs that share it are open.
import { lab } from "./parts.js";

const PREFIX = "planelab/";
/** A drag is written at most this often, in milliseconds. */
const FLUSH_PAUSE = 250;

export class SharedStorage {
  tab = crypto.getRandomValues(new Uint32Array(2)).join("x");
  isAtRisk = false;
  #openTabs = new Set([this.tab]);
  #isFlushDue = false;

  /** Each tab holds a lock in its own name, which the browser lets go however the tab ends. */
  async join() {
    navigator.locks?.request(PREFIX + this.tab, () => new Promise(() => {})).catch(() => {});
    await this.#findOpenTabs();
  }

  listen() {
    const refresh = () => this.#findOpenTabs().then(lab.hearStorage);
    addEventListener("storage", ({ key }) => key?.startsWith(`${PREFIX}shelf-`) && refresh());
    document.addEventListener("visibilitychange", () => (document.hidden ? lab.flush() : refresh()));
    addEventListener("pagehide", () => lab.flush());
    addEventListener("beforeunload", (event) => {
      lab.flush();
      if (this.isAtRisk) event.preventDefault();
    });
  }

  /** Where there are no locks, another tab's work is offered too, and nothing is lost by that. */
  async #findOpenTabs() {
    const locks = await navigator.locks?.query().catch(() => undefined);
    const names = (locks?.held ?? []).map((lock) => lock.name?.slice(PREFIX.length) ?? "");
    this.#openTabs = new Set([this.tab, ...names]);
  }

  /** @param {string} tab */
  isOpen(tab) {
    return this.#openTabs.has(tab);
  }

  keys() {
    const ours = Object.keys(usableStorage() ?? {}).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  }

  /** @param {string} key */
  read(key) {
    return usableStorage()?.getItem(PREFIX + key);
  }

  /**
   * @param {string} key
   * @param {string} text
   * @returns {string | undefined} why it failed
   */
  write(key, text) {
    try {
      localStorage.setItem(PREFIX + key, text);
      return undefined;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "this browser's storage is full" : "this browser refuses to store anything";
    }
  }

  /** @param {string} key */
  remove(key) {
    usableStorage()?.removeItem(PREFIX + key);
  }

  flushSoon() {
    if (this.#isFlushDue) return;
    this.#isFlushDue = true;
    setTimeout(() => {
      this.#isFlushDue = false;
      lab.flush();
    }, FLUSH_PAUSE);
  }
}

/** Where storage is refused, even naming it throws. */
function usableStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
