// This module runs the form that asks for a name, a language and a table's code.

import { COLORS, cardFace } from "./cards.js";
import { byId, make, write } from "./dom.js";
import { given, label, useLanguage } from "./given.js";
import { changeSettings, settings, way } from "./storage.js";

const form = byId("door-form", HTMLFormElement);
const name = byId("name", HTMLInputElement);
const code = byId("code", HTMLInputElement);
const language = byId("language", HTMLSelectElement);
const ways = /** @type {RadioNodeList} */ (form.elements.namedItem("way"));

export class JoinForm {
  /**
   * @param {string} known The code in the address, if there is one.
   * @param {(code: string, role: string) => void} enter
   */
  constructor(known, enter) {
    code.value = known;
    byId("code-field").hidden = Boolean(known);
    byId("open").hidden = !given.canOpen || Boolean(known);
    for (const [value, { ownName }] of Object.entries(given.labels)) {
      language.append(Object.assign(make("option", "", ownName), { value, lang: value }));
    }
    language.onchange = () => {
      changeSettings({ language: language.value });
      useLanguage(language.value);
    };
    const plain = { icon: "", word: "", becomes: [], isDark: false, animal: "" };
    const faces = COLORS.slice(0, 4).map((suit, place) =>
      cardFace({ ...plain, suit, sign: `${place + 1}` }),
    );
    byId("fan").append(...faces);
    form.onsubmit = (event) => {
      event.preventDefault();
      const role = event.submitter?.getAttribute("value") ?? "play";
      const digits = role === "open" ? newCode() : code.value.replace(/[\s-]/g, "");
      if (!name.value.trim()) return complain(label("noName"), name);
      if (!/^\d{6}$/.test(digits)) return complain(label("noCode"), code);
      changeSettings({ name: name.value, speech: ways.value });
      enter(digits, role);
    };
  }

  /** @param {string} problem Why the player is back here, if they are. */
  show(problem) {
    byId("door").hidden = false;
    name.value = `${settings().name ?? ""}`;
    language.value = document.documentElement.lang;
    ways.value = way();
    if (problem) {
      byId("code-field").hidden = false;
      byId("open").hidden = !given.canOpen;
    }
    complain(problem, name);
  }
}

/**
 * Show the problem and focus the field. It describes the field, so a reader then says it.
 * @param {string} problem
 * @param {HTMLInputElement} field
 */
function complain(problem, field) {
  write(byId("door-problem"), problem);
  field.blur();
  field.focus();
  if (problem) byId("door-problem").scrollIntoView({ block: "nearest" });
}

/** Return a new table's code. The page picks it, so that a proxy can route by the path. */
function newCode() {
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return `${100000 + (number % 900000)}`;
}
