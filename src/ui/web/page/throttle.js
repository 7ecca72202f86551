// Holds an action back so that it does not happen too often. The last request is never lost.

export class Throttle {
  /** @param {() => void} action */
  constructor(action) {
    this.action = action;
    this.timer = 0;
    /** When it last acted, and the time before. */
    this.last = -Infinity;
    this.before = -Infinity;
  }

  /** Whether it has acted twice in the last second. */
  get busy() {
    return performance.now() - this.before < 1000;
  }

  /** @param {number} gap The least milliseconds since the last action. */
  request(gap) {
    this.cancel();
    const wait = this.last + gap - performance.now();
    if (wait > 0) {
      this.timer = setTimeout(() => this.request(gap), Math.ceil(wait));
    } else {
      this.before = this.last;
      this.last = performance.now();
      this.action();
    }
  }

  cancel() {
    clearTimeout(this.timer);
  }
}
