// Shows an output's walkthrough in a sandboxed inline frame, so that it shares no key and no style with the notebook.
// Notebooks keep this script, so the element has a version in its name.
if (!customElements.get("pencilmark-stepper-v1")) {
  customElements.define("pencilmark-stepper-v1", class extends HTMLElement {
    /** @returns {Promise<void>} */
    async connectedCallback() {
      const bytes = Uint8Array.from(atob(this.dataset.page ?? ""), (byte) => byte.charCodeAt(0));
      const page = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
      if (this.shadowRoot) return;
      const frame = Object.assign(document.createElement("iframe"), { title: this.dataset.label, srcdoc: page });
      frame.sandbox.add("allow-scripts", "allow-popups", "allow-popups-to-escape-sandbox");
      frame.style.cssText = "display:block;box-sizing:border-box;width:100%;max-width:76em;height:540px;border:1px solid #8886";
      // Not every browser passes the theme on to a frame, and the reader may change it at any time.
      const tellTheme = () => frame.contentWindow?.postMessage(getComputedStyle(this).colorScheme, "*");
      frame.onload = tellTheme;
      const observer = new MutationObserver(tellTheme);
      for (const root of [document.documentElement, document.body]) observer.observe(root, { attributes: true });
      this.attachShadow({ mode: "open" }).append(frame);
    }
  });
}
