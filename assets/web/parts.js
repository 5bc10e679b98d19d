// What the page's scripts share.

export const lab = wasm_bindgen;

export const isEmbedded = new URLSearchParams(location.search).has("embed");

export const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @param {ParentNode} within
 * @returns {Kind}
 */
export function element(id, kind, within = document) {
  const found = within.querySelector(`#${id}`);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${id}`);
}
