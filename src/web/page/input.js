// Turns clicks and forms into the actions that the engine wrote on its controls.

/* global showNotice, ask, cancel, catchUp, start, startPageOf, mirrorLines, goToLine, chooseLanguage */
/* exported mayRepeat, requestOf */

/** This is room for a downloaded page with the longest lesson, and for all the work that a browser can store. */
const MAX_FILE_BYTES = 16 * 2 ** 20;

/**
 * @param {HTMLElement | null | undefined} control
 * @param {Record<string, string>} [fields]
 * @param {boolean} [isShifted]
 * @returns {EngineRequest | undefined}
 */
function requestOf(control, fields = {}, isShifted = false) {
  const action = (isShifted && control?.dataset.shifted) || control?.dataset.action;
  if (!action || !control?.isConnected || control.ariaDisabled === "true") return undefined;
  return { action: JSON.parse(action), fields: { ...fields, theme: getComputedStyle(document.documentElement).colorScheme } };
}

/**
 * Returns what has been typed and chosen in a form. Each of its buttons sends that.
 * @param {HTMLFormElement | null} form
 * @returns {Record<string, string>}
 */
function fieldsOf(form) {
  if (form === null) return {};
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * Returns where in a cell a pointer was, in shares of its side.
 * @param {MouseEvent} event
 * @param {HTMLElement} control
 * @returns {Record<string, string>}
 */
function pointIn(event, control) {
  const isByKeyboard = event.detail === 0;
  if (isByKeyboard) return {};
  const { left, top, width, height } = control.getBoundingClientRect();
  return { across: String((event.clientX - left) / width), down: String((event.clientY - top) / height) };
}

/** The label of the control that was last used, at that time. */
let lastLabel = /** @type {string | null} */ (null);

/**
 * Tells whether a control may act on a press that only repeats the one before. That press may have turned it into
 * another, as when "Next" becomes "Show answer".
 * @param {HTMLElement | undefined} control
 * @param {boolean} isRepeat
 * @returns {boolean}
 */
function mayRepeat(control, isRepeat) {
  if (isRepeat) return control !== undefined && "repeats" in control.dataset && control.textContent === lastLabel;
  lastLabel = control?.textContent ?? null;
  return true;
}

/** Where the control that was last clicked stood. */
let lastClicked = new DOMRect();

/**
 * A touch screen counts quick taps on two neighbouring controls as a double tap too, so the place is checked.
 * @param {MouseEvent} event
 * @returns {boolean}
 */
function isSecondClick({ detail, clientX, clientY }) {
  const { left, right, top, bottom } = lastClicked;
  return detail > 1 && left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
}

addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const isRepeat = isSecondClick(event);
  const control = /** @type {HTMLElement | null} */ (target.closest("button, a, label.button, summary"));
  if (!isRepeat) lastClicked = control?.getBoundingClientRect() ?? new DOMRect();
  if (isRepeat && control !== null && !("repeats" in control.dataset)) return event.preventDefault();
  const keptOpen = target.closest(".menu summary, .menu label.choice")?.closest(".menu");
  document.querySelectorAll(".menu[open]").forEach((menu) => menu === keptOpen || menu.removeAttribute("open"));
  if (target.closest("#busy button")) cancel();
  if (target.matches(".to-line")) goToLine(/** @type {HTMLElement} */ (target.parentElement));
  const language = control?.dataset.language;
  if (language !== undefined) {
    chooseLanguage(language);
    // The place is opened again, as some of its words were made when it was opened.
    ask({ request: () => ({ action: { Go: location.hash }, revisited: history.state }), kind: "leaving" });
  }
  if (control === null || !control.matches("button[data-action]")) return;
  const point = pointIn(event, control);
  // A reply that is on its way may give this very button to another row of a list.
  const action = control.dataset.action;
  const isStillMeant = () => control.closest(".shelf") === null || control.dataset.action === action;
  ask({
    request: () =>
      isStillMeant() && mayRepeat(control, isRepeat)
        ? requestOf(control, { ...fieldsOf(control.closest("form")), ...point }, event.shiftKey)
        : undefined,
    isForTheDraft: control.closest(".source, header") !== null,
  });
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const fields = fieldsOf(form);
  ask({ request: () => requestOf(form, fields) });
});

/**
 * Returns the field that stands for a file. Of a web page, that is only what the page opens on.
 * @param {File} file
 * @returns {Promise<Record<string, string>>}
 */
async function fieldOfFile(file) {
  const reader = new FileReader();
  await new Promise((resolve, reject) => Object.assign(reader, { onload: resolve, onerror: reject }).readAsDataURL(file));
  const fields = { file: String(reader.result).split(",")[1] ?? "" };
  if (!/\.html?$/i.test(file.name)) return fields;
  return { ...fields, start_page: JSON.stringify(startPageOf(new DOMParser().parseFromString(await file.text(), "text/html"))) };
}

/**
 * @param {HTMLInputElement} picker
 * @returns {void}
 */
function sendFile(picker) {
  const file = picker.files?.[0];
  if (file === undefined) return;
  if (file.size > MAX_FILE_BYTES) showNotice("not-read");
  else {
    fieldOfFile(file).then(
      (field) => ask({ request: () => requestOf(picker, { ...fieldsOf(picker.form), ...field }), isForTheDraft: true }),
      () => showNotice("not-read"),
    );
  }
  // The picker is cleared, so that the same file can be chosen again.
  picker.value = "";
}

addEventListener("input", (event) => {
  const field = /** @type {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} */ (event.target);
  if (field.dataset.action === undefined) return;
  if (field instanceof HTMLInputElement && field.type === "file") return sendFile(field);
  const fields = { [field.name]: field.value };
  const isEditor = field instanceof HTMLTextAreaElement;
  if (isEditor) mirrorLines(field);
  ask({ request: () => requestOf(field, fields), kind: isEditor ? "typing" : undefined });
});

addEventListener("hashchange", (event) => {
  const address = new URL(event.newURL).hash;
  const revisited = history.state;
  ask({ request: () => ({ action: { Go: address }, revisited }), kind: "leaving" });
});

// Not every browser tells a page from a file that another tab has saved, so this also looks when the tab is shown again.
for (const event of ["storage", "focus"]) addEventListener(event, catchUp);

// Chromium may lose a file's storage if that is first used while the file loads. That was seen in 6 of 40 tries with a
// script injected ahead of the page, and in none of 40 with a page's own script.
addEventListener("load", start);
