// Keeps what a pupil types into a worksheet, so that a reload loses nothing, and has all of it printed.

// Chromium may lose a file's storage if that is first used while the file loads.
addEventListener("load", () => {
  const fields = /** @type {(HTMLInputElement | HTMLTextAreaElement)[]} */ ([...document.querySelectorAll(".name input, .room")]);

  /**
   * Returns a short name for this worksheet. It goes by the content, so answers are found again if the file is moved.
   * @returns {string}
   */
  function storageKey() {
    let hash = 0;
    for (const letter of document.querySelector("main")?.innerHTML ?? "") hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
    return `pencilmark-sheet-${hash}`;
  }

  // A document that is only being printed has no address, and must come out blank.
  const key = location.protocol === "about:" ? null : storageKey();

  /** @returns {string[]} */
  function storedAnswers() {
    try {
      return (key && JSON.parse(localStorage.getItem(key) ?? "null")) || [];
    } catch {
      return [];
    }
  }

  /**
   * A text area prints only as many lines as it shows, so paper gets a copy of its text instead.
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   * @returns {void}
   */
  function copyForPaper(field) {
    if (!(field instanceof HTMLTextAreaElement)) return;
    if (!field.nextElementSibling?.matches(".typed")) field.after(Object.assign(document.createElement("div"), { className: "room typed" }));
    /** @type {Element} */ (field.nextElementSibling).textContent = field.value;
  }

  /** @returns {void} */
  function showStored() {
    storedAnswers().forEach((answer, at) => {
      if (typeof answer !== "string" || !(at in fields)) return;
      fields[at].value = answer;
      copyForPaper(fields[at]);
    });
  }

  showStored();
  addEventListener("storage", showStored);
  fields.forEach((field, at) =>
    field.addEventListener("input", () => {
      copyForPaper(field);
      try {
        if (key !== null) localStorage.setItem(key, JSON.stringify(Object.assign(storedAnswers(), { [at]: field.value })));
      } catch {
        // Without storage, the browser asks before the answers are lost.
        window.onbeforeunload = (event) => event.preventDefault();
      }
    }),
  );
});
