// Pictures of cards. The server says what is on each.

import { svg } from "./dom.js";
import { given } from "./given.js";

const WHITE = "#fff";
const WILD = "wild";
export const COLORS = Object.keys(given.suits).filter((suit) => suit !== WILD);

/** @param {Art} art */
export function cardFace(art) {
  const suit = given.suits[art.suit];
  const face = blank(suit.ground);
  face.append(
    svg("path", { d: "M5 104 95 44V135a10 10 0 0 1-10 10H15a10 10 0 0 1-10-10Z", class: "shade" }),
    ...(art.sign || art.icon ? signed(art) : unsigned(art)),
    svg("text", { x: 50, y: 136, fill: suit.ink, class: "word" }, art.word),
  );
  return face;
}

/** @param {Art} art */
function signed(art) {
  const { ink, deep } = given.suits[art.suit];
  return [
    shape(art.suit, WHITE, 50, 77, 0.92),
    sign(art, deep, 50, 78, 0.92),
    sign(art, ink, art.sign.length > 1 ? 26 : 21, 22, 0.56),
    art.becomes.length ? ring(art.becomes, 78, 24, 8, 0.12) : shape(art.suit, ink, 80, 22, 0.2),
  ];
}

/**
 * A plain wild shows all the colours, or on the discards the one that was named.
 * @param {Art} art
 */
function unsigned(art) {
  const { ink, deep } = given.suits[art.suit];
  const middle =
    art.suit === WILD
      ? [ring(art.becomes, 50, 76, 22, 0.36)]
      : [shape(art.suit, WHITE, 50, 77, 0.92), shape(WILD, deep, 50, 79, 0.42)];
  return [...middle, shape(WILD, ink, 22, 22, 0.25)];
}

export function cardBack() {
  const back = blank(given.suits[WILD].ground);
  back.append(
    svg("rect", { x: 12, y: 12, width: 76, height: 126, rx: 6, class: "trim" }),
    ring(COLORS.slice(0, 4), 50, 75, 19, 0.27),
  );
  return back;
}

/** @param {string} suit */
export function emblem(suit) {
  const attributes = { viewBox: "-50 -50 100 100", "aria-hidden": "true", class: "emblem" };
  return svg("svg", attributes, shape(suit, "currentColor", 0, 0, 1));
}

/** @param {string} ground */
function blank(ground) {
  return svg(
    "svg",
    { viewBox: "0 0 100 150", class: "face", "aria-hidden": "true" },
    svg("rect", { width: 100, height: 150, rx: 13, fill: WHITE }),
    svg("rect", { x: 5, y: 5, width: 90, height: 140, rx: 9, fill: ground }),
  );
}

/**
 * @param {string} suit
 * @param {string} color
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function shape(suit, color, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  const d = given.suits[suit].shape;
  return svg("path", { d, fill: color, stroke: color, transform, class: "shape" });
}

/**
 * Each suit's shape in its own colour, around a point.
 * @param {string[]} suits
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} scale
 */
function ring(suits, x, y, radius, scale) {
  const shapes = suits.flatMap((suit, place) => {
    const angle = (2 * Math.PI * place) / suits.length;
    const [left, top] = [x + radius * Math.sin(angle), y - 1.15 * radius * Math.cos(angle)];
    return [
      shape(suit, WHITE, left, top, scale * 1.18),
      shape(suit, given.suits[suit].ground, left, top, scale),
    ];
  });
  return svg("g", {}, ...shapes);
}

/**
 * @param {Art} art
 * @param {string} color
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function sign(art, color, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  if (art.icon) return svg("path", { d: art.icon, stroke: color, transform, class: "icon" });
  const size = art.sign.length > 1 ? 64 / art.sign.length : 48;
  const attributes = { fill: color, transform, y: size * 0.35, "font-size": size, class: "sign" };
  return svg("text", attributes, art.sign);
}
