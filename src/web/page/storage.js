// The browser's storage, as a row of slots. What they hold is the engine's business.

/* global byId, showNotice */
/* exported changedSaves, hasOtherTabSaved, latestSaves, store */

/** The slots as this page last read or wrote them, even if the browser refused the writing. */
let knownSaves = /** @type {string[]} */ ([]);
/** The slots as they really were then. */
let storedSaves = /** @type {string[]} */ ([]);
let isSaveRefused = false;

/** @type {(slot: number) => string} */
const keyOf = (slot) => (slot === 0 ? "pencilmark" : `pencilmark-${slot}`);

/** @returns {string[]} */
function readSlots() {
  const texts = [];
  try {
    for (let text; (text = localStorage.getItem(keyOf(texts.length))) !== null; ) texts.push(text);
  } catch {
    // Storage is blocked, which the first attempt to save will report.
  }
  return texts;
}

/**
 * Tells whether another tab has written the slots since this one last looked. While saving fails, this page's own work
 * exists nowhere else, so it is not given up for theirs.
 * @returns {boolean}
 */
function hasOtherTabSaved() {
  const texts = readSlots();
  return !isSaveRefused && (texts.length !== storedSaves.length || texts.some((text, slot) => text !== storedSaves[slot]));
}

/** @returns {string[] | undefined} */
function changedSaves() {
  if (!hasOtherTabSaved()) return undefined;
  storedSaves = readSlots();
  knownSaves = [...storedSaves];
  return storedSaves;
}

/** @returns {string[]} */
function latestSaves() {
  return changedSaves() ?? knownSaves;
}

/**
 * @param {{slot: number, text: string}} save
 * @returns {void}
 */
function store({ slot, text }) {
  knownSaves[slot] = text;
  try {
    localStorage.setItem(keyOf(slot), text);
    storedSaves[slot] = text;
    isSaveRefused = false;
    byId("not-saved").hidden = true;
  } catch {
    // Once is enough: every later move fails alike.
    if (!isSaveRefused) showNotice("not-saved");
    isSaveRefused = true;
  }
}
