// Turns keys into the actions of the controls that name them.

/* global byId, ask, cancel, isSlow, isWaiting, keepIndent, mayRepeat, requestOf */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A page key scrolls by this share of the words' height. The rest stays in view, so that the eye finds its line again. */
const SHARE_OF_A_PAGE = 0.85;
/** So many pixels below the view hide no part of a letter, and are not worth a press. */
const SLACK = 4;

/**
 * @param {HTMLElement} cell
 * @param {[number, number]} step
 * @returns {void}
 */
function moveOnGrid(cell, [down, across]) {
  /** @type {(element: Element | null | undefined, by: number) => Element | null | undefined} */
  const beside = (element, by) => (by === 0 ? element : by > 0 ? element?.nextElementSibling : element?.previousElementSibling);
  const column = [...(cell.parentElement?.children ?? [])].indexOf(cell);
  const next = beside(beside(cell.parentElement, down)?.children[column], across);
  const reached = next instanceof HTMLElement ? next : cell;
  reached.focus();
  reached.click();
}

/**
 * Returns a key as `aria-keyshortcuts` names it. A digit goes by its key's place, as that types some other sign with
 * Shift, or on a French keyboard without it. So does a letter on a keyboard that has no Latin ones.
 * @param {KeyboardEvent} event
 * @returns {{name: string, isShifted: boolean}}
 */
function keyOfEvent(event) {
  const { key, code, shiftKey, ctrlKey, metaKey } = event;
  const typed = key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
  const name = (/^[^ -~]$/.test(key) && /^Key(\w)$/.exec(code)?.[1].toLowerCase()) || typed;
  if (ctrlKey || metaKey) return { name: `Control+${shiftKey ? "Shift+" : ""}${name}`, isShifted: false };
  const [, place, digit] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  const isTypedAsADigit = /^\p{Nd}$/u.test(key);
  // On a French keyboard a digit takes Shift anyway.
  if (place === "Digit") return { name: digit, isShifted: shiftKey && !isTypedAsADigit };
  if (place === "Numpad" && isTypedAsADigit) return { name: digit, isShifted: shiftKey };
  // Shift turns a number pad's digit into an arrow or the like, and Windows then hides that Shift is down.
  if (place === "Numpad" && (shiftKey || event.getModifierState("NumLock"))) return { name: digit, isShifted: true };
  return { name, isShifted: shiftKey && !isTypedAsADigit };
}

/**
 * Scrolls to words that are out of sight, as a presenter's clicker has no other key for that.
 * @param {1 | -1} direction
 * @returns {boolean} Whether there were any.
 */
function turnPage(direction) {
  const pane = byId("app").querySelector(".words, main.sheet");
  if (pane === null) return false;
  // The folds of signs and keys end every slide, and are not worth a press. Nor is the way back over lines just read.
  const end = pane.querySelector(":scope > .below")?.getBoundingClientRect().bottom ?? Infinity;
  if (direction > 0 ? end <= pane.getBoundingClientRect().bottom + SLACK : pane.querySelector("[aria-current=step]")) return false;
  const before = pane.scrollTop;
  pane.scrollTop += direction * SHARE_OF_A_PAGE * pane.clientHeight;
  return pane.scrollTop !== before;
}

/**
 * Returns the first control with this key. The digits come first, so on a large grid a letter is a digit.
 * @param {string} name
 * @returns {HTMLElement | undefined}
 */
function controlWithKey(name) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (byId("app").querySelectorAll("[aria-keyshortcuts]"));
  return [...controls].find((control) => control.getAttribute("aria-keyshortcuts")?.split(" ").includes(name));
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the page takes the key, so that the browser should not.
 */
function takeKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const menu = /** @type {HTMLDetailsElement | null} */ (document.querySelector(".menu[open]"));
  // Keys scroll and close the licences, and must not work the screen behind them.
  if (byId("licences").matches(":popover-open")) return false;
  if (event.key === "Escape" && isSlow()) {
    cancel();
    return true;
  }
  if (event.key === "Escape" && menu !== null) {
    menu.open = false;
    menu.querySelector("summary")?.focus();
    return true;
  }
  if (event.altKey || event.isComposing) return false;
  if (target instanceof HTMLTextAreaElement) return event.key === "Enter" && "text" in target.dataset && keepIndent(target);
  if (target.matches("select, input:not([type=range])")) return false;
  const { name, isShifted } = keyOfEvent(event);
  const isOnGrid = target.role === "gridcell";
  if (name === "Space" && !isOnGrid && target.matches("button, summary") && !target.closest(".dock .pad, .editing")) return false;
  if (name === "Enter" && !isOnGrid && target.matches("button, a, summary")) return false;
  if (isOnGrid && name in ARROWS) {
    moveOnGrid(target, ARROWS[name]);
    return true;
  }
  if (isOnGrid && name === "Escape") /** @type {HTMLElement} */ (byId("app").querySelector(".words")).focus();
  if ((name === "PageDown" && !isWaiting() && turnPage(1)) || (name === "PageUp" && !isWaiting() && turnPage(-1))) return true;
  const control = controlWithKey(name);
  // Tab brings the focus to a cell without picking it, and a new slide lets go of the picked one.
  const isForACell = control?.closest(".digits, .editing, .helping");
  if (isOnGrid && isForACell && target.ariaSelected !== "true" && !isWaiting()) target.click();
  const request = () => (mayRepeat(controlWithKey(name), event.repeat) ? requestOf(controlWithKey(name), {}, isShifted) : undefined);
  // The reply on its way may bring the control that a quick typist means.
  if (control !== undefined || isWaiting()) ask({ request });
  return control !== undefined;
}

addEventListener("keydown", (event) => {
  if (takeKey(event)) event.preventDefault();
});
