// Shows the page's slides one at a time, in one place, and a slide's beats one by one. The page is whole without it.
//
// It decides nothing. `slides.rs` has cut the page into slides and worked out where each key leads, and gives the words.

/** @typedef {[slide: number, beat: number | null]} Spot A slide as a whole, or one of its beats. Both count from 0. */
/** @typedef {"next" | "back" | "inOrOut" | "skip"} Motion */
/** @typedef {Partial<Record<Motion, Spot>>} Targets */

/**
 * @typedef {object} Stepping
 * @property {Record<string, string>} words
 * @property {{panel: number, asks: boolean, whole: Targets, beats: Targets[]}[]} slides
 */

(() => {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));

  /** @type {(selector: string, within?: ParentNode) => Element[]} */
  const all = (selector, within = main) => [...within.querySelectorAll(selector)];

  /** @type {(elements: Element[]) => Element[]} */
  const copies = (elements) => elements.map((element) => /** @type {Element} */ (element.cloneNode(true)));

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {...(Node | string)} children
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  /**
   * Returns the picture that a panel or a beat keeps for stepping.
   * @param {Element} item
   * @returns {Element | null}
   */
  function ownFigure(item) {
    const template = item.querySelector(":scope > template");
    return template instanceof HTMLTemplateElement ? template.content.firstElementChild : null;
  }

  // Answers are folded away on a screen, and printed in full.
  const held = /** @type {HTMLDetailsElement[]} */ (all("details.held"));
  /** @type {HTMLDetailsElement[]} */
  let wereClosed = [];
  held.forEach((fold) => (fold.open = false));
  addEventListener("beforeprint", () => {
    wereClosed = held.filter((fold) => !fold.open);
    wereClosed.forEach((fold) => (fold.open = true));
  });
  addEventListener("afterprint", () => wereClosed.forEach((fold) => (fold.open = false)));

  const data = document.getElementById("stepping");
  if (data === null) return;
  const { words, slides } = /** @type {Stepping} */ (JSON.parse(data.textContent ?? ""));
  const panels = all(".panel");
  const isEmbedded = document.documentElement.matches(".embedded");

  let spot = /** @type {Spot} */ ([0, null]);
  const back = make("button", { onclick: () => go("back") }, words.back);
  const next = make("button", { onclick: () => go("next") });
  const inside = make("button", { onclick: () => go("inOrOut") });
  const skip = make("button", { onclick: () => go("skip") }, words.skip);
  const progress = make("span", {});
  const view = make("section", { className: "panel" });
  const keys = make("small", {}, words.keys);
  const stage = make("div", { className: "stage", hidden: true }, make("nav", {}, back, next, inside, skip, progress, keys), view);
  const toggle = make("button", { onclick: () => show(Boolean(stage.hidden)) });
  const legends = copies(all(":scope > .legend"));
  const legendFolds = legends.map((legend) => {
    const heading = legend.querySelector("h3");
    heading?.remove();
    return make("details", {}, make("summary", {}, heading?.textContent ?? ""), legend);
  });
  view.setAttribute("aria-live", "polite");
  document.querySelector("header")?.append(toggle);
  main.before(stage);

  /** @type {(template: string, gaps: Record<string, number>) => string} */
  const fill = (template, gaps) => template.replace(/\{(\w+)\}/g, (_, name) => String(gaps[name]));

  /** @type {(from: Spot) => Targets} */
  const targets = ([slide, beat]) => (beat === null ? slides[slide].whole : slides[slide].beats[beat]);

  /**
   * Returns a slide's words, and its picture. That is its panel's, unless it has a template of its own.
   * @param {number} slide
   * @returns {{blocks: Element[], figure: Element | null}}
   */
  function contentOf(slide) {
    const parts = all(`[data-slide="${slide}"]`);
    const own = parts.filter((part) => part instanceof HTMLTemplateElement).at(-1);
    const panel = panels[slides[slide].panel];
    // The grid of a question stands beside its panel.
    const holder = (panel.matches(".asks") && panel.parentElement) || panel;
    return {
      blocks: copies(parts.filter((part) => !(part instanceof HTMLTemplateElement))),
      figure: own?.content.firstElementChild ?? holder.querySelector(":scope > figure") ?? ownFigure(panel),
    };
  }

  /** @returns {void} */
  function draw() {
    const [slide, beat] = spot;
    let { blocks, figure } = contentOf(slide);
    const beats = blocks.filter((list) => list.matches(".beats")).flatMap((list) => [...list.children]);
    if (beat !== null) {
      const current = beats[beat];
      const list = /** @type {HTMLElement} */ (current.parentElement);
      // Earlier beats stay in view only where later ones refer to their letters.
      const first = list.hidden ? beat : 0;
      beats.filter((_, index) => index < first || index > beat).forEach((other) => other.remove());
      blocks = blocks.slice(0, blocks.indexOf(list) + 1).filter((element) => !element.matches(".evidence, .tree"));
      list.hidden = false;
      current.setAttribute("aria-current", "step");
      figure = ownFigure(current) ?? figure;
    }
    view.replaceChildren(make("div", { className: "words scrolls", tabIndex: 0 }, ...blocks, ...legendFolds), ...copies(figure ? [figure] : []));
    const numbers = { slide: slide + 1, slides: slides.length, beat: (beat ?? 0) + 1, beats: beats.length };
    progress.textContent = fill(beat === null ? words.atSlide : words.atBeat, numbers);
    next.textContent = slides[slide].asks ? words.answer : words.next;
    inside.textContent = beat === null ? words.inside : words.outside;
    back.disabled = !targets(spot).back;
    next.disabled = !targets(spot).next;
    inside.disabled = !targets(spot).inOrOut;
    skip.disabled = !targets(spot).skip;
    view.firstElementChild?.scrollTo(0, 0);
    scrollTo(0, 0);
    view.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    keepAddress(beat === null ? `#v1/${slide + 1}` : `#v1/${slide + 1}/${beat + 1}`);
  }

  /**
   * Puts the spot in the address, which has a version as people pass it on: `#v1/SLIDE` or `#v1/SLIDE/BEAT`.
   * @param {string} address
   * @returns {void}
   */
  function keepAddress(address) {
    try {
      history.replaceState(null, "", address);
    } catch {
      // A preview in a frame has no address to change, and some browsers refuse a burst of changes.
    }
  }

  /**
   * @param {Spot} to
   * @returns {void}
   */
  function jump(to) {
    spot = to;
    draw();
  }

  /** @type {(motion: Motion) => void} */
  const go = (motion) => jump(targets(spot)[motion] ?? spot);

  /**
   * @param {boolean} isStepping
   * @returns {void}
   */
  function show(isStepping) {
    stage.hidden = !isStepping;
    main.hidden = isStepping;
    toggle.textContent = isStepping ? words.stop : words.start;
    document.body.classList.toggle("stepping", isStepping);
    if (isStepping) draw();
    else if (location.hash !== "") keepAddress("#");
  }

  /** @returns {void} */
  function goToAddress() {
    const match = /^#v1\/(\d+)(?:\/(\d+))?$/.exec(location.hash);
    if (match !== null) {
      const slide = Math.max(0, Math.min(Number(match[1]), slides.length) - 1);
      const beat = Number(match[2]) - 1;
      spot = [slide, beat in slides[slide].beats ? beat : null];
    }
    show(match !== null);
  }

  /**
   * Scrolls to words of the slide that are out of sight, as a presenter's clicker has no other key for that.
   * @param {1 | -1} direction
   * @returns {boolean} Whether there were any.
   */
  function turnPage(direction) {
    const words = /** @type {HTMLElement} */ (view.firstElementChild);
    const scrollsByItself = words.scrollHeight > words.clientHeight + 1;
    const pane = scrollsByItself ? words : document.documentElement;
    const bottom = scrollsByItself ? words.getBoundingClientRect().bottom : innerHeight;
    const end = all(":scope > :not(details)", words).at(-1)?.getBoundingClientRect().bottom ?? 0;
    if (direction > 0 && end <= bottom + 1) return false;
    const before = pane.scrollTop;
    // A little stays in view, so that the eye can find its line again.
    pane.scrollTop += direction * 0.85 * pane.clientHeight;
    return pane.scrollTop !== before;
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    ArrowRight: () => go("next"),
    PageDown: () => turnPage(1) || go("next"),
    n: () => go("next"),
    ArrowLeft: () => go("back"),
    PageUp: () => (spot[1] === null && turnPage(-1)) || go("back"),
    b: () => go("back"),
    i: () => go("inOrOut"),
    s: () => go("skip"),
    Home: () => jump([0, null]),
    End: () => jump([slides.length - 1, null]),
    Escape: () => (spot[1] === null ? show(false) : go("inOrOut")),
    q: () => show(false),
  };

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLTextAreaElement) return;
    if (event.target instanceof HTMLInputElement) return;
    // Someone who has scrolled down is reading the whole page, and Page Down goes on with that.
    const starts = event.key === "ArrowRight" || (event.key === "PageDown" && scrollY === 0);
    // A keyboard without Latin letters has these keys by their places.
    const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "").toLowerCase() : event.key;
    const action = stage.hidden ? (starts ? () => show(true) : undefined) : actions[key];
    if (action === undefined) return;
    action();
    event.preventDefault();
  });
  addEventListener("hashchange", goToAddress);
  if (isEmbedded) {
    // The notebook tells its theme.
    addEventListener("message", (event) => document.documentElement.classList.toggle("dark", event.data === "dark"));
    show(true);
  } else {
    goToAddress();
  }
})();
