// One game between two players. It keeps the moves, the clock and the offers, and asks Arbiter about all else.

import { EventEmitter } from "node:events";
import { ask, Refusal } from "./arbiter.ts";
import type { Color, GameRecord, Status } from "./arbiter.ts";
import { Clock } from "./clock.ts";

export interface Settings {
  fen: string;
  variant: string;
  seconds: number;
  increment: number;
}

/** All that a screen shows. */
export interface View extends Status {
  clocks: Record<Color, number>;
  offers: Offers;
  /** The waiting player's choices, and the one that was made. Nobody else sees these. */
  premoves?: string[];
  premove?: string;
}

type Offers = Partial<Record<"draw" | "takeback", Color>>;

interface Position {
  status: Status;
  premoves: string[];
}

export const ACTIONS = ["move", "premove", "takeback", "draw", "claim", "resign"] as const;

export class Game extends EventEmitter<{ change: [] }> {
  readonly #settings: Settings;
  readonly #clock: Clock;
  #plies: { uci: string; player: Color; clock: number }[] = [];
  #position: Position;
  #offers: Offers = {};
  #premove?: string;
  #queue: Promise<unknown> = Promise.resolve();

  static async start(settings: Settings): Promise<Game> {
    return new Game(settings, await look({ fen: settings.fen, variant: settings.variant, moves: [] }));
  }

  private constructor(settings: Settings, position: Position) {
    super();
    this.#settings = settings;
    this.#position = position;
    this.#clock = new Clock(settings.seconds * 1000, settings.increment * 1000, () => this.#onFlag());
  }

  view(viewer?: Color): View {
    const [{ status, premoves }, now] = [this.#position, performance.now()];
    const left = (side: Color): number => this.#clock.left(side, now);
    const clocks = { COLOR_WHITE: left("COLOR_WHITE"), COLOR_BLACK: left("COLOR_BLACK") };
    const isWaiting = viewer && viewer !== status.state.turn && !status.state.gameOver;
    return { ...status, clocks, offers: this.#offers, ...(isWaiting && { premoves, premove: this.#premove }) };
  }

  async pgn(): Promise<string> {
    const { state, opening } = this.#position.status;
    const tags = [{ name: "TimeControl", value: `${this.#settings.seconds}+${this.#settings.increment}` }];
    if (opening) tags.push({ name: "ECO", value: opening.eco }, { name: "Opening", value: opening.name });
    const clocksMs = this.#plies.map((ply) => ply.clock);
    const request = { ...this.#record(), tags, clocksMs, result: state.outcome, ending: state.ending };
    return (await ask("write-pgn", request)).pgn;
  }

  act(player: Color, action: (typeof ACTIONS)[number], move: string): Promise<void> {
    const arrived = performance.now();
    return this.#inTurn(async () => {
      await this.#checkFlag(arrived);
      const { state } = this.#position.status;
      if (state.gameOver) throw new Refusal({ code: 409, reason: "GAME_OVER", message: state.summary });
      switch (action) {
        case "move":
          return this.#move(player, move, arrived);
        case "premove":
          // The opponent's move may have crossed it on the way.
          return player === state.turn && move ? this.#move(player, move, arrived) : this.#setPremove(player, move);
        case "takeback":
          return this.#offer("takeback", player, (asker) => this.#takeBack(asker));
        case "draw":
          return this.#offer("draw", player, () => this.#rule({ event: "draw_agreement" }));
        case "claim":
          return this.#rule({ event: "draw_claim", player });
        case "resign":
          return this.#rule({ event: "resignation", player });
      }
    });
  }

  /** One thing at a time, so that a move, a flag and a resignation cannot overtake each other. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).finally(() => this.emit("change"));
    this.#queue = done.catch(() => {});
    return done;
  }

  #record(plies = this.#plies): GameRecord {
    return { fen: this.#settings.fen, variant: this.#settings.variant, moves: plies.map((ply) => ply.uci) };
  }

  /** Nothing changes until Arbiter has answered, so a call that fails leaves the game as it was. */
  async #move(player: Color, move: string, arrived: number): Promise<void> {
    const record = this.#record();
    const { uci } = (await ask("apply-move", { ...record, move, player })).move;
    const position = await look({ ...record, moves: [...record.moves, uci] });
    const premove = this.#premove;
    this.#plies.push({ uci, player, clock: this.#clock.press(player, arrived) });
    // To move is to decline the opponent's offer of a draw.
    this.#goOn(position, { draw: this.#offers.draw === player ? player : undefined });
    // A premove takes no time. If this move has made it illegal, it is dropped.
    if (premove && !position.status.state.gameOver) {
      await this.#move(position.status.state.turn, premove, arrived).catch(() => {});
    }
  }

  #goOn(position: Position, offers: Offers): void {
    [this.#position, this.#offers, this.#premove] = [position, offers, undefined];
    const { gameOver, turn } = position.status.state;
    if (!gameOver && this.#plies.length > 0) this.#clock.start(turn);
  }

  /** An empty move withdraws the premove. */
  #setPremove(player: Color, move: string): void {
    if (move && !this.#position.premoves.includes(move)) {
      throw new Refusal({ code: 409, reason: "NO_SUCH_PREMOVE", message: "That cannot be your next move." });
    }
    if (player !== this.#position.status.state.turn) this.#premove = move || undefined;
  }

  /** Makes an offer, or accepts the same offer of the opponent. */
  async #offer(kind: keyof Offers, player: Color, accept: (asker: Color) => Promise<void>): Promise<void> {
    const asker = this.#offers[kind];
    if (asker && asker !== player) await accept(asker);
    else this.#offers[kind] = player;
  }

  /** Takes back the last move of `asker`, with any reply to it. */
  async #takeBack(asker: Color): Promise<void> {
    const last = this.#plies.findLastIndex((ply) => ply.player === asker);
    if (last < 0) throw new Refusal({ code: 409, reason: "NO_MOVE_YET", message: "There is no move to take back." });
    const plies = this.#plies.slice(0, last);
    const position = await look(this.#record(plies));
    this.#clock.stop(performance.now());
    this.#plies = plies;
    this.#goOn(position, {});
  }

  async #rule(event: { event: string; player?: Color }): Promise<void> {
    const request = { ...this.#record(), ...event };
    const { stateAfter, summary } = await ask("adjudicate", request).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.detail.reason === "UNDECIDED")) throw error;
      return ask("adjudicate", { ...request, mateTest: "material" });
    });
    if (!stateAfter.gameOver) throw new Refusal({ code: 409, reason: "GAME_GOES_ON", message: summary });
    this.#clock.stop(performance.now());
    const status = { ...this.#position.status, state: stateAfter, replies: { legalMoves: [] } };
    this.#goOn({ status, premoves: [] }, {});
  }

  async #checkFlag(at: number): Promise<void> {
    const player = this.#clock.flagged(at);
    if (player) await this.#rule({ event: "timeout", player });
  }

  #onFlag(): void {
    this.#inTurn(() => this.#checkFlag(performance.now())).catch((error: unknown) => {
      console.error("No ruling on a flag yet:", error);
      setTimeout(() => this.#onFlag(), 1000);
    });
  }
}

/** How the game stands. The same calls serve after a move and after a takeback. */
async function look(record: GameRecord): Promise<Position> {
  const wanted = { includeHistory: true, includeReplies: true, includeOpening: true, includeMaterial: true };
  const calls = [ask("game-status", { ...record, ...wanted }), ask("premoves", record)] as const;
  const [status, { premoves }] = await Promise.all(calls);
  return { status, premoves };
}
