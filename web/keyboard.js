/** Keys: a cursor over the columns, and shortcuts. */

import { say } from "./words.js";

/** @type {Record<string, string | undefined>} */
const LETTERS = { u: "undo", r: "redo", h: "hint", n: "new", "?": "keys" };

/**
 * @param {import("./board.js").Board} board
 * @param {import("./marks.js").Marks} marks
 * @param {import("./hand.js").Hand} hand
 * @param {(action: string, fields?: object) => void} act
 */
export function listenToKeys(board, marks, hand, act) {
  let cursor = 0;

  /** The cards of the cursor's column that can be lifted, deepest first. */
  const liftable = () =>
    board.view?.columns[cursor].cards.filter((id) => board.view?.lifts[id]) ?? [];

  /** The whole suit run, unless the player chose another part. */
  function choice() {
    const column = board.view?.columns[cursor];
    return marks.chosen ?? column?.cards.at(-(column.runs.at(-1) ?? 1));
  }

  /** @param {number} column */
  function focus(column) {
    board.columns.at(column % board.columns.length)?.focus();
  }

  /** @param {number} step */
  function choosePart(step) {
    const cards = liftable();
    const from = cards.indexOf(choice() ?? "");
    const card = cards[Math.max(0, Math.min(from + step, cards.length - 1))];
    if (!card) return;
    marks.choose(card);
    if (marks.held && cards.includes(marks.held)) hand.pickUp(card);
    else say(hand.describe(card));
  }

  function pickOrPut() {
    const onlyPart = liftable().find((id) => board.view?.lifts[id]?.targets.length);
    const card = choice();
    const stuck = card && !marks.chosen && !board.view?.lifts[card]?.targets.length;
    if (marks.held && !liftable().includes(marks.held)) hand.play(marks.held, cursor);
    else if (marks.held) hand.putBack();
    else hand.pickOrPut(cursor, (stuck && onlyPart) || card);
    if (marks.held) marks.choose(marks.held);
  }

  function play() {
    if (marks.held) pickOrPut();
    else if (marks.chosen) hand.play(marks.chosen);
    else act("play_column", { column: cursor });
  }

  board.columns.forEach((button, index) => {
    button.addEventListener("focus", () => {
      board.columns[cursor].tabIndex = -1;
      button.tabIndex = 0;
      cursor = index;
    });
    button.addEventListener("blur", () => marks.choose(null));
    // Pointers pass through these buttons, so a click is Space or a screen reader.
    button.addEventListener("click", () => {
      button.focus();
      pickOrPut();
    });
  });

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function commandFor({ key, ctrlKey, metaKey, altKey, shiftKey, target, repeat }) {
    const letter = key.toLowerCase();
    if (altKey) return undefined;
    if (ctrlKey || metaKey) {
      if (letter === "z") return () => act(shiftKey ? "redo" : "undo");
      return letter === "y" && ctrlKey ? () => act("redo") : undefined;
    }
    const action = board.view?.settings.letterKeys === false ? undefined : LETTERS[letter];
    if (action) return () => (repeat && action !== "undo" && action !== "redo") || act(action);
    if (key === "Escape") return () => (marks.held ? hand.putBack() : act("cancel"));
    // Holding Enter on a button would press it over and over.
    if (key === "Enter" && repeat) return () => {};
    if (target instanceof HTMLInputElement) return undefined;
    const onBoard = target === board.columns[cursor];
    if (key === "Enter" && onBoard) return play;
    if (key === "Enter") return target === document.body ? () => focus(cursor) : undefined;
    /** @type {Record<string, (() => void) | undefined>} */
    const moves = {
      ArrowLeft: () => focus(cursor - 1),
      ArrowRight: () => focus(cursor + 1),
      ArrowUp: () => choosePart(-1),
      ArrowDown: () => choosePart(1),
      Home: () => focus(0),
      End: () => focus(-1),
    };
    return moves[key] && !onBoard ? () => focus(cursor) : moves[key];
  }

  addEventListener("keydown", (event) => {
    // Every text field is in a dialog.
    const command = document.querySelector("dialog[open]") ? undefined : commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
