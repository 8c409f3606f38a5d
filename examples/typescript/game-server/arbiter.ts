// The calls that the game server makes, with the members that it reads. All else is passed on to the players.

export type Color = "COLOR_WHITE" | "COLOR_BLACK";

/** The fields that name a game. */
export interface GameRecord {
  fen: string;
  variant: string;
  moves: string[];
}

export interface State {
  turn: Color;
  gameOver: boolean;
  outcome: string;
  ending?: string;
  result?: string;
  summary: string;
}

export interface Status {
  fen: string;
  state: State;
  history: { plies: { move: { san: string } }[] };
  lastMove?: { san: string };
  replies: { legalMoves: { uci: string }[] };
  opening?: { eco: string; name: string };
}

interface Answers {
  "apply-move": { move: { uci: string } };
  "game-status": Status;
  premoves: { premoves: string[] };
  adjudicate: { stateAfter: State; summary: string };
  "write-pgn": { pgn: string };
}

/** A request that is turned down, by Arbiter or by this server. Its `detail` goes to the player as it is. */
export class Refusal extends Error {
  readonly detail: { code: number; reason: string; message: string };

  constructor(detail: Refusal["detail"]) {
    super(detail.message);
    this.detail = detail;
  }
}

const server = process.env.ARBITER_SERVER ?? "http://127.0.0.1:8080";

export async function ask<Call extends keyof Answers>(call: Call, request: object): Promise<Answers[Call]> {
  const body = JSON.stringify(request);
  const response = await fetch(`${server}/v1/${call}`, { method: "POST", body, signal: AbortSignal.timeout(5000) });
  const answer = (await response.json()) as Answers[Call] | { error: Refusal["detail"] };
  if ("error" in answer) throw new Refusal(answer.error);
  return answer;
}
