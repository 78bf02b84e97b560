// The shapes that `protocol.rs` and the generated bindings give.

/** An action is the engine's own business, but for the few that the scripts make or tell apart. */
type Action = string | Record<string, unknown>;

interface EngineRequest {
  action: Action;
  fields?: Record<string, string>;
  is_overtaken?: boolean;
  revisited?: unknown;
}

type BrowserEffect = { kind: "download" | "download-page"; name: string; text: string } | { kind: "print" | "copy"; text: string };

interface Reply {
  screen: string | null;
  title: string;
  address: string | null;
  is_new_place: boolean;
  in_hand: unknown;
  language: string;
  theme: string | null;
  save: { slot: number; text: string } | null;
  then: Action | null;
  effect: BrowserEffect | null;
}

declare namespace wasm_bindgen {
  function initSync(options: { module: ArrayBuffer }): void;
  class Engine {
    constructor(catalogues: string);
    answer(request: string): string;
  }
}
