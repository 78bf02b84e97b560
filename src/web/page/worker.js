// Runs the engine off the page's thread, so that the page never freezes and slow work can be ended.

/* global wasm_bindgen */

/** @type {wasm_bindgen.Engine} */
let engine;

Object.assign(self, { reportProgress: (/** @type {string} */ progress) => postMessage({ progress }) });

// The first message has the engine's bytes and its catalogues. Each later one is a request.
addEventListener("message", ({ data }) => {
  if (typeof data === "string") {
    postMessage({ reply: engine.answer(data) });
    return;
  }
  wasm_bindgen.initSync({ module: data.engineBytes });
  engine = new wasm_bindgen.Engine(data.catalogues);
});
