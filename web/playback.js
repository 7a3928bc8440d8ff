/** The beat of Show me and Finish. The engine makes each move. */

/** @type {Record<string, number>} milliseconds a move */
const SPEEDS = { slow: 1500, normal: 750, fast: 220 };
const FINISH_MS = 130;

export class Playback {
  paused = false;
  #send;
  /** @type {View | null} */
  #view = null;
  #timer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {View | null} [view] */
  follow(view = this.#view) {
    this.#view = view;
    if (!view?.playback) this.paused = false;
    if (!view?.playback || this.paused || document.hidden) {
      clearTimeout(this.#timer);
      this.#timer = 0;
    } else if (!this.#timer) {
      const delay = view.playback === "finish" ? FINISH_MS : SPEEDS[String(view.settings.speed)];
      this.#timer = setTimeout(() => {
        this.#timer = 0;
        this.#send({ type: "playback_step" });
      }, delay);
    }
  }

  togglePause() {
    this.paused = !this.paused;
    this.follow();
  }

  nextSpeed() {
    const names = Object.keys(SPEEDS);
    const next = names.indexOf(String(this.#view?.settings.speed)) + 1;
    this.#send({ type: "set", name: "speed", value: names[next % names.length] });
  }
}
