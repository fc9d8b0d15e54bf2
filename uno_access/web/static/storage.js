// This module keeps the player's settings and seats in their browser.

const PREFIX = "uno-access/1/"; // The number is the format's version.
const MOST_TICKETS = 20;

/** This holds what the browser refuses to store, until the page is closed. */
const memory = new Map();

/**
 * @param {string} name
 * @returns {Record<string, any>}
 */
function read(name) {
  try {
    const stored = memory.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
    return stored?.constructor === Object ? stored : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {object} value
 */
function keep(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    memory.delete(name);
  } catch {
    memory.set(name, value);
  }
}

export function settings() {
  return read("settings");
}

/** @param {Record<string, unknown>} changes */
export function changeSettings(changes) {
  if (Object.keys(changes).length) keep("settings", { ...settings(), ...changes });
}

/** Return how the player chose to follow the game, since a page cannot detect a screen reader. */
export function way() {
  const { speech } = settings();
  return speech === "reader" || speech === "system" ? speech : "off";
}

/**
 * @param {string} code
 * @returns {Ticket | null}
 */
export function ticketFor(code) {
  const { token, mark } = read("tickets")[`/${code}`] ?? {};
  return token && typeof token === "string" && typeof mark === "string" ? { token, mark } : null;
}

/**
 * @param {string} code
 * @param {Ticket | null} ticket
 */
export function keepTicket(code, ticket) {
  // With the slash, the keys stay in the order of their use and not of their numbers.
  const tickets = Object.entries(read("tickets")).filter(([key]) => key !== `/${code}`);
  if (ticket) tickets.push([`/${code}`, ticket]);
  keep("tickets", Object.fromEntries(tickets.slice(-MOST_TICKETS)));
}
