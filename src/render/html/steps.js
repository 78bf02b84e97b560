// Shows the page's panels one at a time, in one place. The page is whole without it.
(() => {
  const main = document.querySelector("main");
  const all = (selector, within = main) => [...within.querySelectorAll(selector)];
  const make = (tag, properties = {}, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const copies = (elements) => elements.map((element) => element.cloneNode(true));

  const held = all("details.held");
  let wereClosed = [];
  held.forEach((fold) => (fold.open = false));
  addEventListener("beforeprint", () => (wereClosed = held.filter((fold) => !fold.open)).forEach((fold) => (fold.open = true)));
  addEventListener("afterprint", () => wereClosed.forEach((fold) => (fold.open = false)));

  // A stop is some words and a figure. Each single of a run is a stop.
  const stops = [];
  for (const panel of all(".panel")) {
    const asks = panel.matches(".asks");
    const figure = (asks ? panel.parentElement : panel).querySelector(":scope > figure")  ?? stops.at(-1)?.figure;
    let words = [];
    for (const element of all(":scope > .lead > *, :scope > .words > *", panel)) {
      if (element.matches(".singles")) {
        for (const single of element.children) {
          stops.push({ words: [...words.splice(0), single.firstElementChild], figure: single.lastElementChild.content.firstElementChild });
        }
      } else {
        words.push(element);
      }
    }
    if (words.length > 0 || !panel.querySelector(".singles")) {
      stops.push({ words, figure, asks });
    }
  }
  // A worksheet is to be written on, and stepping would run into its key.
  if (stops.length < 2 || main.querySelector(".room, .key")) return;

  let at = 0;
  const back = make("button", { onclick: () => go(at - 1) }, "Back");
  const next = make("button", { onclick: () => go(at + 1) });
  const place = make("span");
  const view = make("section", { className: "panel" });
  const keys = make("small", {}, "← → step, Home and End jump, Esc leaves");
  const stage = make("div", { className: "stage", hidden: true }, make("nav", {}, back, next, place, keys), view);
  const toggle = make("button", { onclick: () => show(stage.hidden) });
  stage.append(...copies(all(":scope > .legend")));
  view.setAttribute("aria-live", "polite");
  document.querySelector("header").append(toggle);
  main.before(stage);

  function go(wanted) {
    at = Math.max(0, Math.min(wanted, stops.length - 1));
    const { words, figure, asks } = stops[at];
    view.replaceChildren(make("div", { className: "words" }, ...copies(words)), ...copies(figure ? [figure] : []));
    place.textContent = `${at + 1} of ${stops.length}`;
    next.textContent = asks ? "Answer" : "Next";
    back.disabled = at === 0;
    next.disabled = at === stops.length - 1;
  }

  function show(isStepping) {
    stage.hidden = !isStepping;
    main.hidden = isStepping;
    toggle.textContent = isStepping ? "Show the whole page" : "Step through →";
    if (isStepping) go(at);
  }

  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches?.("textarea")) return;
    const wanted = { ArrowRight: at + 1, n: at + 1, ArrowLeft: at - 1, b: at - 1, Home: 0, End: Infinity }[event.key];
    if (stage.hidden) {
      if (event.key !== "ArrowRight") return;
      show(true);
    } else if (event.key === "Escape" || event.key === "q") {
      show(false);
    } else if (wanted === undefined) {
      return;
    } else {
      go(wanted);
    }
    event.preventDefault();
  });
  show(false);
})();
