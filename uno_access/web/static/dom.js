// This module finds and changes elements. Words only ever enter the page as text.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new TypeError(id);
  return /** @type {T} */ (/** @type {Element} */ (found));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 */
export function make(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Set the element's text only if it differs, since a screen reader may be reading it.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/**
 * Give `parent` a child for each thing. Those that stay keep their elements, so that a touch
 * screen reader keeps its place, and only new ones are animated.
 * @template T
 * @param {Element} parent
 * @param {T[]} things
 * @param {(thing: T) => string} keyOf
 * @param {(thing: T) => HTMLElement} create
 * @param {(element: HTMLElement, thing: T, place: number) => void} [update]
 */
export function arrange(parent, things, keyOf, create, update) {
  const spare = /** @type {HTMLElement[]} */ ([...parent.children]);
  const elements = things.map((thing) => {
    const key = keyOf(thing);
    const place = spare.findIndex((element) => keys.get(element) === key);
    const element = place < 0 ? create(thing) : spare.splice(place, 1)[0];
    keys.set(element, key);
    return element;
  });
  for (const element of spare) element.remove();
  elements.forEach((element, place) => {
    const there = parent.children[place] ?? null;
    if (there !== element) parent.insertBefore(element, there);
    update?.(element, things[place], place);
  });
}
