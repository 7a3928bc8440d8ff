/** One drag: the pointer records where it is, and a frame loop moves the cards. */

import { overlap } from "./layout.js";

const EDGE = 36;
const STAYS_HOME = 0.7;

export class Drag {
  #board;
  #pile;
  #grip;
  #pointer;
  #frame = 0;

  /**
   * @param {import("./board.js").Board} board
   * @param {NonNullable<ReturnType<import("./board.js").Board["pile"]>>} pile
   * @param {PointerEvent} press
   */
  constructor(board, pile, press) {
    this.#board = board;
    this.#pile = pile;
    this.#pointer = press;
    const { x, y } = board.pointOf(press);
    this.#grip = { x: x - pile.rect.x, y: y - pile.rect.y };
    for (const id of pile.cards) {
      board.carried.add(id);
      board.cards.get(id)?.classList.add("carried");
    }
    board.redraw();
    this.#frame = requestAnimationFrame(() => this.#animate());
  }

  /** @param {PointerEvent} pointer */
  follow(pointer) {
    this.#pointer = pointer;
  }

  /** The legal column that the card overlaps most, or else the illegal one; none near home. */
  target() {
    const { lanes } = this.#board.layout;
    const card = this.#cardRect();
    const shares = lanes.map((lane) => overlap(card, lane));
    if (shares[this.#pile.column] > STAYS_HOME) return undefined;
    const legal = this.#board.view?.lifts[this.#pile.cards[0]]?.targets ?? [];
    const touched = [...lanes.keys()]
      .filter((i) => shares[i] > 0)
      .sort((a, b) => shares[b] - shares[a]);
    const column = touched.find((index) => legal.includes(index)) ?? touched[0];
    return column === this.#pile.column ? undefined : column;
  }

  /** The cards stay where they are until the board is next drawn. */
  end() {
    cancelAnimationFrame(this.#frame);
    this.#board.carried.clear();
    for (const id of this.#pile.cards) this.#board.cards.get(id)?.classList.remove("carried");
  }

  #cardRect() {
    const { x, y } = this.#board.pointOf(this.#pointer);
    const { cardWidth: width, cardHeight: height } = this.#board.layout;
    return { x: x - this.#grip.x, y: y - this.#grip.y, width, height };
  }

  #animate() {
    const { element, layout, cards } = this.#board;
    if (element.classList.contains("scrolls")) {
      const { top, bottom } = element.getBoundingClientRect();
      const { clientY } = this.#pointer;
      const push = Math.max(0, clientY - bottom + EDGE) - Math.max(0, top + EDGE - clientY);
      element.scrollTop = Math.min(element.scrollTop + push / 4, layout.height - (bottom - top));
    }
    const { x, y } = this.#cardRect();
    const tops = layout.lanes[this.#pile.column].tops.slice(-this.#pile.cards.length);
    this.#pile.cards.forEach((id, row) => {
      cards
        .get(id)
        ?.style.setProperty("transform", `translate(${x}px, ${y + tops[row] - tops[0]}px)`);
    });
    this.#frame = requestAnimationFrame(() => this.#animate());
  }
}
