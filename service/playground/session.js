// The one owner of the page's state. Views read it and call its methods; it alone decides what the server is asked.

import { keep } from "./address.js";
import { Latest, call, isRefusedInput, messageOf, pause } from "./api.js";
import { turnOf } from "./fen.js";
import { addressOf, after, fenAt, firstTry, pupilOf, requestFor, rule, standingOf } from "./game.js";
import { judge } from "./lessons/judge.js";
import { BadPosition, restore } from "./restore.js";
import { drawingOf } from "./state.js";
import { fill, words } from "./words.js";

/** @import { Address } from "./address.js" */
/** @import { ENDS, Game, Standing } from "./game.js" */
/** @import { AboutPosition, Drawing, PendingMove, State } from "./state.js" */

/** @typedef {(signal: AbortSignal) => Promise<void>} Task */

/** The time for the eye to follow a move that the page makes. */
const BEAT_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 450;

export class Session {
  /** @type {Readonly<State>} */
  state = { here: {}, pending: [], flipped: false, locked: false, working: false, explaining: false };
  /** @type {((state: State) => void)[]} */
  views = [];

  #work = new Latest();
  #explanations = new Latest();
  #retry = () => {};
  #pickPromotion;

  /** @param {(candidates: string[], game: Game) => Promise<string>} pickPromotion Gives the move chosen, or "". */
  constructor(pickPromotion) {
    this.#pickPromotion = pickPromotion;
  }

  /**
   * Replaces the game, once the server has answered for the new one.
   * @param {Address | ((signal: AbortSignal) => Promise<Address>)} address
   * @param {"undoable" | "in place"} step
   */
  open(address, step = "undoable") {
    this.#run({ locked: true, pending: [] }, async (signal) => {
      const game = await restore(typeof address === "function" ? await address(signal) : address, signal).catch(
        async (error) => {
          if (!(error instanceof BadPosition || isRefusedInput(error))) throw error;
          return { ...(await restore({}, signal)), notes: [fill(words.badAddress, { mistake: error.message })] };
        },
      );
      this.#begin(game, step);
      this.#set({ locked: false });
    });
  }

  /** @param {Game} game */
  load(game) {
    this.#run({ locked: false }, async () => this.#begin(game, "undoable"));
  }

  restart() {
    const { game } = this.state;
    if (game) this.open(game.lesson ? { lesson: game.lesson.id } : game.start);
  }

  showSolution() {
    const lesson = this.state.game?.lesson;
    if (!lesson) return;
    this.#run({ locked: true, pending: [] }, async (signal) => {
      const game = await restore({ lesson: lesson.id }, signal);
      this.#begin(game, "undoable");
      for (const text of lesson.solution) {
        await this.#catchUp(signal);
        await pause(BEAT_MS, signal);
        this.#set({ pending: [this.#pendingMove(text)] });
      }
      if (lesson.goal.kind === "spot") this.#note({ pressed: game.remarks.flatMap(({ squares }) => squares) });
      if (lesson.goal.kind === "claim") await this.#end("claim", signal);
      this.#set({ locked: false });
    });
  }

  /**
   * Shows the game after so many of its plies.
   * @param {number} ply
   * @param {Drawing} [drawing]
   */
  goTo(ply, drawing) {
    const { game, locked } = this.state;
    if (!game || locked || ply < 0 || ply > game.plies.length) return;
    this.#show({ ...game, ply }, "in place", { drawing });
    this.#run({ pending: [] });
  }

  /** Takes back a move that is still on its way, or else the last one. In a lesson, the answer to it goes too. */
  takeBack() {
    const { game, pending } = this.state;
    if (!game) return;
    if (pending.length > 1) return this.#set({ pending: pending.slice(0, -1) });
    if (pending.length === 1) return this.goTo(game.ply);
    const wasAnswer = game.lesson && game.ply > firstTry(game) && turnOf(fenAt(game, game.ply - 1)) !== pupilOf(game);
    this.goTo(game.ply - (wasAnswer ? 2 : 1));
  }

  /**
   * Tries a move. One that is not legal is sent too: the server says why not.
   * @param {string} text
   */
  play(text) {
    const { game, here, pending, locked, working } = this.state;
    if (!game || locked) return;
    if (game.lesson?.goal.kind === "spot") return this.pointOut(text.slice(0, 2));
    this.#explanations.stop();
    const unheld = { ...here, selected: undefined, refusal: undefined, drawing: undefined };
    this.#set({ pending: [...pending, this.#pendingMove(text)], here: unheld, explaining: false });
    if (!working) this.#run({});
  }

  /** @param {string} square */
  pointOut(square) {
    if (this.state.locked) return;
    this.#note({ pressed: [...(this.state.here.pressed ?? []), square], selected: undefined });
    this.#run({});
  }

  /** @param {string | undefined} selected */
  select(selected) {
    if (this.state.locked) return;
    this.#note({ selected, refusal: undefined, drawing: undefined });
    if (!this.state.working) this.#explain();
  }

  /**
   * Asks for a ruling on the position that is on the board.
   * @param {keyof typeof ENDS} end
   * @param {string} [move] The move that is announced with a claim.
   */
  end(end, move) {
    if (this.state.locked) return;
    if (move) this.play(move);
    this.#run({}, (signal) => this.#end(end, signal));
  }

  review() {
    if (this.state.locked) return;
    this.#run({}, async (signal) => {
      const { game } = await this.#catchUp(signal);
      const answer = await call("review-game", requestFor(game, game.plies.length), signal);
      this.#set({ review: { plies: game.plies, answer } });
    });
  }

  /** @param {Drawing} drawing */
  draw(drawing) {
    this.#note({ drawing });
  }

  hint() {
    this.#note({ hinted: true });
  }

  flip() {
    this.#set({ flipped: !this.state.flipped });
  }

  retry() {
    if (this.state.failure) this.#retry();
  }

  /** @param {Partial<State>} change */
  #set(change) {
    this.state = { ...this.state, ...change };
    for (const view of this.views) view(this.state);
  }

  /** @param {AboutPosition} change */
  #note(change) {
    this.#set({ here: { ...this.state.here, ...change } });
  }

  /**
   * @param {Game} game
   * @param {"undoable" | "in place"} step
   * @param {AboutPosition} here
   * @param {Partial<State>} change
   */
  #show(game, step, here, change = {}) {
    keep(addressOf(game), step);
    this.#set({ game, here, ...change });
  }

  /**
   * @param {Game} game
   * @param {"undoable" | "in place"} step
   */
  #begin(game, step) {
    const flipped = game.lesson ? pupilOf(game) === "black" : this.state.flipped && !this.state.game?.lesson;
    this.#show(game, step, {}, { pending: [], flipped });
  }

  /**
   * @param {string} text
   * @returns {PendingMove}
   */
  #pendingMove(text) {
    const { here, pending } = this.state;
    if (here.standing && !pending.some(({ shown }) => shown)) {
      return { text, shown: here.standing.legalMoves.find(({ uci }) => uci === text) };
    }
    // The legal moves of this position have not come yet, so the piece goes where it was put.
    return { text, shown: /^([a-h][1-8]){2}$/.test(text) ? { uci: text } : undefined };
  }

  /**
   * Calls off the work in hand, does `task`, and then whatever the state still lacks.
   * @param {Partial<State>} change
   * @param {Task} [task]
   */
  async #run(change, task) {
    const signal = this.#work.start();
    this.#explanations.stop();
    this.#set({ ...change, working: true, explaining: false, failure: undefined });
    let left = task;
    try {
      await task?.(signal);
      left = undefined;
      await this.#catchUp(signal);
      this.#explain();
    } catch (error) {
      if (signal.aborted) return;
      if (isRefusedInput(error)) this.#note({ refusal: error.detail });
      else this.#fail(error, () => this.#run(left ? change : {}, left));
    }
    if (!signal.aborted) this.#set({ working: false, locked: false });
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  #fail(error, retry) {
    this.#retry = retry;
    this.#set({ failure: messageOf(error) });
  }

  /**
   * Learns how the game stands, judges the lesson, and sends the pending moves in order.
   * @param {AbortSignal} signal
   */
  async #catchUp(signal) {
    for (;;) {
      signal.throwIfAborted();
      const { game, here } = this.state;
      if (!game) throw new Error("There is no game to catch up with.");
      const standing = here.standing ?? (await standingOf(game, signal));
      const verdict = await judge(
        { game, standing, pressed: here.pressed ?? [], refusedAs: here.refusal?.cause },
        signal,
      );
      signal.throwIfAborted();
      // A goal that is reached by a refusal stays reached when the next piece is picked up.
      this.#note({ standing, verdict: here.verdict?.stage === "done" ? here.verdict : verdict });
      if (verdict?.reply && game.ply === game.plies.length && !standing.result) {
        await pause(BEAT_MS, signal);
        await this.#send(game, verdict.reply, signal, 0);
        continue;
      }
      const [next] = this.state.pending;
      if (!next) return { game, standing };
      await this.#try(game, standing, next, signal);
    }
  }

  /**
   * @param {Game} game
   * @param {string} text
   * @param {AbortSignal} signal
   * @param {number} answered How many of the pending moves this settles.
   */
  async #send(game, text, signal, answered) {
    const next = await after(game, text, signal);
    // A piece that was picked up in the meantime stays in the hand.
    const here = { standing: next.standing, selected: this.state.here.selected };
    this.#show(next.game, next.erases ? "undoable" : "in place", here, { pending: this.state.pending.slice(answered) });
  }

  /**
   * @param {Game} game
   * @param {Standing} standing
   * @param {PendingMove} move
   * @param {AbortSignal} signal
   */
  async #try(game, { result }, { text, shown }, signal) {
    if (result) return this.#set({ pending: [] });
    try {
      await this.#send(game, text, signal, 1);
    } catch (error) {
      if (!isRefusedInput(error)) throw error;
      const { reason, squares, candidates } = error.detail;
      if (reason === "PROMOTION_REQUIRED") {
        this.#set({ pending: [] });
        const choice = await this.#pickPromotion(candidates, game);
        signal.throwIfAborted();
        return this.#set({ pending: choice ? [this.#pendingMove(choice)] : [] });
      }
      // Moves that were made on a board that showed this one fall with it.
      const pending = shown ? [] : this.state.pending.slice(1);
      this.#set({
        pending,
        here: { ...this.state.here, refusal: error.detail, drawing: drawingOf(squares, candidates, "red") },
      });
    }
  }

  /**
   * @param {keyof typeof ENDS} end
   * @param {AbortSignal} signal
   */
  async #end(end, signal) {
    const { game } = await this.#catchUp(signal);
    const ended = { ...game, plies: game.plies.slice(0, game.ply), end };
    const result = await rule(ended, end, signal);
    if (result.outcome === "OUTCOME_ONGOING") this.#note({ refusal: { message: result.summary }, selected: undefined });
    else this.#show(ended, "undoable", {});
  }

  /** Fetches the words about the position and the last move. No move waits for them. */
  async #explain() {
    const { game, here } = this.state;
    if (!game) return;
    const signal = this.#explanations.start();
    const move = game.plies[game.ply - 1]?.move.uci;
    const square = here.selected?.includes("@") ? undefined : here.selected;
    this.#set({ explaining: true });
    try {
      const [aboutMove, aboutBoard] = await Promise.all([
        here.aboutMove ??
          (move ? call("explain-move", { ...requestFor(game, game.ply - 1), move }, signal) : undefined),
        call("explain-position", { ...requestFor(game), square }, signal),
      ]);
      this.#note({ aboutMove, aboutBoard });
    } catch (error) {
      if (signal.aborted) return;
      // Where the server has nothing to say of such a game, play goes on without it.
      if (!isRefusedInput(error)) this.#fail(error, () => this.#run({}));
    }
    this.#set({ explaining: false });
  }
}
