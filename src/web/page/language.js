// Which language the person wants, and the few words that the engine does not draw.

/* global byId */
/* exported chooseLanguage, labelPage, languageWish, recallLanguage */

/** The choice is kept apart from the saved work, as it belongs to this browser and not to a file of that work. */
const LANGUAGE_KEY = "pencilmark-language";

/**
 * Under each language's tag, this has its version of each text that stands outside the engine.
 * @type {Record<string, Record<string, string>>}
 */
const SHELL_WORDS = JSON.parse(byId("shell-words").textContent ?? "{}");

/** The person's own choice, which holds for this visit even if storage is blocked. */
let chosenLanguage = /** @type {string | null} */ (null);

/** @type {(tag: string | null | undefined) => boolean} */
const isKnownLanguage = (tag) => Object.hasOwn(SHELL_WORDS, tag ?? "");

/**
 * Returns the person's choice, or else the language that the page was made for, or else the first of the browser's that we have.
 * @returns {{tag: string, is_chosen: boolean}}
 */
function languageWish() {
  const ofBrowser = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const tag = [chosenLanguage, byId("opening").dataset.pageLanguage, ...ofBrowser].find(isKnownLanguage) ?? "en";
  return { tag, is_chosen: chosenLanguage !== null };
}

/** @returns {void} */
function recallLanguage() {
  try {
    chosenLanguage = [localStorage.getItem(LANGUAGE_KEY)].find(isKnownLanguage) ?? null;
  } catch {
    // Storage is blocked, so no choice was kept.
  }
  labelPage(languageWish().tag);
}

/**
 * @param {string} language
 * @returns {void}
 */
function chooseLanguage(language) {
  chosenLanguage = language;
  try {
    localStorage.setItem(LANGUAGE_KEY, language);
  } catch {
    // The first attempt to save work will report that storage is blocked.
  }
}

/**
 * Names the page's language, and puts the words outside the engine into it.
 * @param {string} language
 * @returns {void}
 */
function labelPage(language) {
  if (document.documentElement.lang === language) return;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = SHELL_WORDS[language][element.getAttribute("data-words") ?? ""];
  }
}
