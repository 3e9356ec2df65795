// Fetches one seat's frames, a beat at a time, and hands them on at a pace that one can follow.
import { call, refusal } from "./api.js";
import { readingTime } from "./story.js";

/** @import { Frame, Refusal } from "./api.js" */

const RETRY = 1000;

export class Feed {
  /** @type {Frame | undefined} */
  #last;
  #readyAt = 0;
  #skip = false;
  #stopped = new AbortController();
  #wake = () => {};

  /**
   * @param {string} key @param {string | undefined} seat
   * @param {() => number} pace what each beat's time is multiplied by; 0 to show only the last
   */
  constructor(key, seat, pace) {
    this.key = key;
    this.seat = seat;
    this.pace = pace;
  }

  /** Runs until it is stopped. @param {(frame: Frame) => void} show @param {(refusal: Refusal) => void} fail */
  async run(show, fail) {
    const { signal } = this.#stopped;
    let failed = false;
    while (!signal.aborted) {
      const { era, version, beats } = this.#last ?? {};
      const skip = this.#skip || this.pace() === 0;
      this.#skip = false;
      try {
        const frame = await call(this.key, "frame", { seat: this.seat, era, version: failed ? undefined : version, beats, skip }, signal);
        await this.rested();
        if (signal.aborted || (!failed && frame.version === version && frame.beats === beats)) continue;
        failed = false;
        this.#last = frame;
        this.#readyAt = performance.now() + readingTime(frame.news) * this.pace();
        show(frame);
      } catch (thrown) {
        if (signal.aborted) return;
        failed = true;
        fail(refusal(thrown));
        await new Promise(resolve => setTimeout(resolve, RETRY));
      }
    }
  }

  /** Waits until the last beat has been up for long enough. */
  async rested() {
    const left = this.#readyAt - performance.now();
    if (left <= 0) return;
    const earlier = this.#wake;
    await new Promise(resolve => {
      setTimeout(resolve, left);
      this.#wake = () => resolve(earlier());
    });
    this.#wake = () => {};
  }

  /** Shows the next frame as soon as it comes. */
  hurry() {
    this.#readyAt = 0;
    this.#wake();
  }

  /** Goes straight to the present. */
  skip() {
    this.#skip = true;
    this.hurry();
  }

  stop() {
    this.#stopped.abort();
    this.hurry();
  }
}
