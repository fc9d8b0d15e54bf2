// This module draws the server's picture, and handles taps on its cards, items and buttons.

import { cardBack, cardFace, emblem, launcher, tinyFace } from "./cards.js";
import { arrange, byId, make, write } from "./dom.js";
import { given } from "./given.js";

const MOST_BACKS = 10;
const NOTICE_MS = 8000;
/** @type {(string | undefined)[]} */
const FOR_A_MOVE = ["colors", "players"];

export class Drawing {
  /** @param {Act} act */
  constructor(act) {
    this.act = act;
    this.notice = { text: "", until: 0 };
    byId("pile").onclick = once(() => act("Button", { command: "DRAW" }));
  }

  /** @param {Picture} picture */
  show({ table, lobby, menu, question, moves, tools, braille, looks }) {
    const { dataset } = document.body;
    [dataset.contrast, dataset.cards] = looks;
    byId("table").hidden = !table || Boolean(lobby);
    byId("game").classList.toggle("in-play", !byId("table").hidden && menu?.kind !== "list");
    byId("lobby").hidden = !lobby;
    const isInTheLobby = menu?.kind === "lobby" && !question;
    byId("lobby").classList.toggle("aside", !lobby?.isAskedFor && !isInTheLobby);
    byId("lobby").classList.toggle("asked-for", Boolean(lobby?.isAskedFor));
    write(byId("heading"), table && !lobby ? table.heading : "");
    if (lobby) showLobby(lobby);
    else if (table) showTable(table);
    const pile = byId("pile", HTMLButtonElement);
    const draw = moves.find((move) => move.command === "DRAW");
    pile.disabled = !draw;
    const words = [table?.pile, table?.pileBack?.label, draw?.label];
    pile.setAttribute("aria-label", words.filter(Boolean).join(", "));
    this.showHand(lobby ? null : table);
    this.showButtons(byId("moves"), moves);
    this.showButtons(byId("tools"), tools);
    this.showMenu(question ? null : menu);
    showBraille(braille);
  }

  /** @param {Frame} frame */
  showWords({ news, isNotice, echo, history }) {
    arrange(byId("history"), [...history].reverse(), String, (line) => make("li", "", line));
    // The echo of a menu or a field says what is in sight already.
    const isInSight = !byId("menu").hidden || !byId("question").hidden;
    if (!news.length && !echo) return;
    const words = news.join(" ") || (isInSight ? "" : echo);
    // A message from a person must not give way to the next card before it has been read.
    if (isNotice) this.notice = { text: words, until: Date.now() + NOTICE_MS };
    const kept = Date.now() < this.notice.until ? [make("strong", "", this.notice.text)] : [];
    byId("latest").replaceChildren(...kept, ...(words && !isNotice ? [words] : []));
  }

  /** Scroll the selected card or item into sight. */
  followKeys() {
    const within = byId("menu").hidden ? "#hand" : "#menu";
    document.querySelector(`${within} [aria-current=true]`)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Table | null} table */
  showHand(table) {
    const hand = byId("hand");
    const cards = table?.hand ?? [];
    hand.hidden = !cards.length;
    hand.classList.toggle("my-turn", Boolean(table?.myTurn));
    hand.dataset.size = cards.length > 15 ? "many" : cards.length > 8 ? "some" : "few";
    byId("game").classList.toggle("crowded", hand.dataset.size === "many");
    const create = (/** @type {Card} */ card) => button("card", cardFace(card.art));
    arrange(hand, cards, artKey, create, (element, card, place) => {
      element.setAttribute("aria-label", card.label);
      element.setAttribute("aria-current", `${place === table?.selected}`);
      element.classList.toggle("fits", card.fits);
      element.onclick = once(() => this.act("TapCard", { place, code: card.code }));
    });
  }

  /** @param {Menu | null} menu */
  showMenu(menu) {
    const panel = byId("menu");
    const wasTitled = panel.hidden ? null : byId("menu-title").textContent;
    const wasAList = !panel.hidden && !FOR_A_MOVE.includes(panel.dataset.kind);
    const isForAMove = FOR_A_MOVE.includes(menu?.kind);
    panel.hidden = !menu;
    panel.dataset.kind = menu?.kind ?? "";
    write(byId("menu-title"), menu?.title ?? "");
    const items = menu?.items ?? [];
    arrange(byId("items"), items, (item) => item.label, menuItem, (element, item, place) => {
      element.setAttribute("aria-current", `${place === menu?.place}`);
      const choose = () => this.act("TapItem", { place, label: item.label });
      element.onclick = isForAMove ? once(choose) : choose;
    });
    if ((menu?.title ?? null) === wasTitled) return;
    if (isForAMove) panel.scrollIntoView({ block: "nearest" });
    else if (menu || wasAList) scrollTo(0, 0);
  }

  /**
   * @param {HTMLElement} row
   * @param {Action[]} actions
   */
  showButtons(row, actions) {
    arrange(row, actions, (action) => JSON.stringify(action), ({ command, label, key }) => {
      const hint = make("kbd", "", key);
      hint.setAttribute("aria-hidden", "true");
      const element = button("", label, hint);
      element.dataset.command = command;
      element.onclick = once(() => this.act("Button", { command }));
      return element;
    });
  }
}

/**
 * Return a click handler that ignores a double tap's second half, whose target may have changed.
 * @param {() => void} action
 */
function once(action) {
  return (/** @type {MouseEvent} */ event) => event.detail > 1 || action();
}

/**
 * Return a button that Tab skips, since keys reach it through the session.
 * @param {string} className
 * @param {...(Node | string)} content
 */
function button(className, ...content) {
  const element = make("button", className);
  element.tabIndex = -1;
  element.append(...content);
  return element;
}

/** @param {Card} card */
function artKey(card) {
  return JSON.stringify(card.art);
}

/** @param {Item} item */
function menuItem({ label, suit, acts }) {
  if (!acts) return make("p", "item", label);
  const element = button("item", suit ? emblem(suit) : "", label);
  if (suit) {
    element.style.setProperty("--ground", given.suits[suit].ground);
    element.style.setProperty("--on-ground", given.suits[suit].ink);
  }
  return element;
}

/** @param {Table} table */
function showTable(table) {
  const felt = byId("table");
  felt.classList.toggle("my-turn", table.myTurn);
  felt.classList.toggle("over", table.isOver);
  felt.classList.toggle("dark", table.top.art.isDark);
  felt.style.setProperty("--glow", given.suits[table.top.art.suit].ground);
  write(byId("status"), table.status);
  write(byId("pile-count"), table.pile);
  const pileKey = JSON.stringify([table.hasLauncher, table.pileBack?.art]);
  arrange(byId("pile-back"), [table], () => pileKey, pilePicture);
  byId("top").dataset.toDraw = table.toDraw ? `+${table.toDraw}` : "";
  write(byId("direction-name"), table.direction);
  byId("direction").classList.toggle("backwards", !table.clockwise);
  byId("top").setAttribute("aria-label", table.top.label);
  arrange(byId("top"), [table.top], artKey, (card) => {
    const element = make("div");
    element.append(cardFace(card.art));
    return element;
  });
  arrange(byId("seats"), table.seats, (seat) => seat.name, seatBox, showSeat);
}

/** @param {Table} table */
function pilePicture({ hasLauncher, pileBack }) {
  const element = make("span");
  element.append(hasLauncher ? launcher() : pileBack ? cardFace(pileBack.art) : cardBack());
  return element;
}

/** @param {Seat} seat */
function seatBox(seat) {
  const box = make("li", "seat");
  const parts = ["backs", "holds", "score", "badge", "note"].map((part) => make("span", part));
  box.append(make("bdi", "name", seat.name), ...parts);
  return box;
}

/**
 * @param {HTMLElement} box
 * @param {Seat} seat
 */
function showSeat(box, seat) {
  const [, backs, holds, score, badge, note] = box.children;
  box.setAttribute("aria-current", `${seat.hasTurn}`);
  box.classList.toggle("winner", seat.hasWon);
  box.classList.toggle("out", seat.isOut);
  box.classList.toggle("nearly-out", seat.isNearlyOut);
  showBacks(backs, seat);
  write(holds, seat.holds);
  write(score, seat.score);
  write(badge, seat.badge);
  write(note, seat.note);
}

/**
 * @param {Element} row
 * @param {Seat} seat
 */
function showBacks(row, { cards, backs, backsLabel }) {
  const hasFaces = backs.length > 0;
  row.classList.toggle("faces", hasFaces);
  row.role = hasFaces ? "img" : null;
  row.ariaLabel = backsLabel || null;
  /** @type {(Art | null)[]} */
  const arts = hasFaces ? backs : Array(Math.min(cards, MOST_BACKS)).fill(null);
  arrange(row, arts, (art) => JSON.stringify(art), (art) => {
    const element = make(art ? "span" : "i");
    if (art) element.append(tinyFace(art));
    return element;
  });
}

/** @param {Lobby} lobby */
function showLobby({ code, address, people, terms, qr }) {
  write(byId("terms"), terms);
  write(byId("lobby-code"), code);
  write(byId("address"), address);
  const picture = byId("qr", SVGSVGElement);
  picture.setAttribute("viewBox", `0 0 ${qr.size} ${qr.size}`);
  picture.firstElementChild?.setAttribute("d", qr.path);
  arrange(byId("people"), people, (person) => JSON.stringify(person), ({ name, standing }) => {
    const element = make("li");
    element.append(make("bdi", "", name), " ", make("small", "", standing));
    return element;
  });
}

/** @param {Picture["braille"]} line */
function showBraille(line) {
  const field = byId("braille", HTMLTextAreaElement);
  byId("braille-field").hidden = !line;
  if (field.value !== (line?.text ?? "")) field.value = line?.text ?? "";
  // A display follows the caret. In Safari, moving it would also take the focus.
  if (line && document.activeElement === field) field.setSelectionRange(line.cursor, line.cursor);
}
