// Text only ever becomes a text node here, so that nothing a person types is markup.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} tag
 * @param {string} classes
 * @param {...(Node | string | false | undefined)} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/** @param {import("./types.js").Line} line */
export function paragraph(line) {
  return make("p", line.tone ?? "", line.text);
}

export function mayMove() {
  return !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
