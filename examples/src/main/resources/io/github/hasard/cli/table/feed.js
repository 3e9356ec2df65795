// Fetches one seat's frames, a beat at a time, and hands them on at a pace that one can follow.
import { call, refusal } from "./api.js";
import { readingTime } from "./story.js";

/** @import { Frame, Refusal } from "./api.js" */

const RETRY = 1000;
const GLANCE = 4000;

/** @param {number} time in milliseconds @param {AbortSignal} signal cuts it short */
const pause = (time, signal) => time <= 0 || signal.aborted || new Promise(resolve => {
  const timer = setTimeout(resolve, time);
  signal.addEventListener("abort", () => resolve(clearTimeout(timer)), { once: true });
});

export class Feed {
  /** @type {Frame | undefined} */
  #last;
  #readyAt = 0;
  #skip = false;
  #stopped = new AbortController();
  #hurried = new AbortController();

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
      const { era, version, beats, trouble } = this.#last ?? {};
      // A browser has only a few connections to a host, so a hidden tab holds none open. It glances now and then.
      const { hidden } = document;
      const turned = new AbortController();
      document.onvisibilitychange = () => turned.abort();
      const skip = this.#skip || this.pace() === 0;
      this.#skip = false;
      try {
        const request = { seat: this.seat, era, version: failed || hidden ? undefined : version, beats, skip };
        const frame = await call(this.key, "frame", request, AbortSignal.any([signal, turned.signal]));
        const same = !failed && frame.version === version && frame.beats === beats && frame.trouble === trouble;
        await (same && hidden ? pause(GLANCE, turned.signal) : this.rested());
        if (signal.aborted || same) continue;
        failed = false;
        this.#last = frame;
        this.#readyAt = performance.now() + readingTime(frame.news) * this.pace();
        show(frame);
      } catch (thrown) {
        if (signal.aborted || turned.signal.aborted) continue;
        failed = true;
        fail(refusal(thrown));
        await pause(RETRY, signal);
      }
    }
  }

  /** Waits until the last beat has been up for long enough. */
  async rested() {
    await pause(this.#readyAt - performance.now(), this.#hurried.signal);
  }

  /** Shows the next frame as soon as it comes. */
  hurry() {
    this.#readyAt = 0;
    this.#hurried.abort();
    this.#hurried = new AbortController();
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
