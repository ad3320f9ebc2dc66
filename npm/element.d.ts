import type { Game, Turn } from "./find_your_dogs.js";

export interface FindYourDogsElement extends HTMLElement {
  /** Missing until it has loaded. Moves made on it are drawn. */
  readonly game: Game | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "find-your-dogs": FindYourDogsElement;
  }

  interface GlobalEventHandlersEventMap {
    turn: CustomEvent<Turn>;
    answer: CustomEvent<{ ask: "dogs" | "jarnaby" | "move" | "sure-win"; right: boolean }>;
  }
}
