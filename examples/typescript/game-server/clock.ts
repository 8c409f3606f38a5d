// A chess clock with an increment. Times are in milliseconds, and moments are those of `performance.now()`.

import type { Color } from "./arbiter.ts";

export class Clock {
  readonly #left: Record<Color, number>;
  readonly #increment: number;
  readonly #onFlag: () => void;
  #running?: { side: Color; since: number; alarm: NodeJS.Timeout };

  constructor(time: number, increment: number, onFlag: () => void) {
    this.#left = { COLOR_WHITE: time, COLOR_BLACK: time };
    this.#increment = increment;
    this.#onFlag = onFlag;
  }

  left(side: Color, at: number): number {
    const spent = this.#running?.side === side ? Math.max(0, at - this.#running.since) : 0;
    return Math.max(0, Math.floor(this.#left[side] - spent));
  }

  /** The side whose time had run out by then. */
  flagged(at: number): Color | undefined {
    const side = this.#running?.side;
    return side && this.left(side, at) === 0 ? side : undefined;
  }

  start(side: Color): void {
    // A timer may fire a millisecond early.
    const alarm = setTimeout(this.#onFlag, this.#left[side] + 2);
    this.#running = { side, since: performance.now(), alarm };
  }

  stop(at: number): void {
    if (!this.#running) return;
    clearTimeout(this.#running.alarm);
    this.#left[this.#running.side] = this.left(this.#running.side, at);
    this.#running = undefined;
  }

  /** Stops the clock for a move that `side` made at that moment, and returns the time that it has left. */
  press(side: Color, at: number): number {
    this.stop(at);
    return (this.#left[side] += this.#increment);
  }
}
