// The three main calls and their batch, for standard chess and UCI moves.

import { Chess } from "chess.js";

/** @typedef {import("chess.js").Move} Move */
/** @typedef {{fen: string, moves?: string[]}} GameRequest */
/** @typedef {GameRequest & {move: string, includeReplies?: boolean}} MoveRequest */
/** @typedef {{legalMoves?: GameRequest, applyMove?: MoveRequest, gameStatus?: GameRequest}} Call */

const PIECES = {
  p: "PIECE_PAWN",
  n: "PIECE_KNIGHT",
  b: "PIECE_BISHOP",
  r: "PIECE_ROOK",
  q: "PIECE_QUEEN",
  k: "PIECE_KING",
};

class Game {
  /** @param {GameRequest} request */
  constructor({ fen, moves = [] }) {
    this.chess = new Chess(fen);
    /** The position after the last capture or pawn move, and the moves and positions since. */
    this.resume = { fen, moves: /** @type {string[]} */ ([]) };
    this.seen = [this.chess.hash()];
    moves.forEach((uci) => this.play(uci));
  }

  /** @param {string} uci */
  play(uci) {
    const move = this.chess.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });
    if (move.captured || move.piece === "p") {
      this.resume = { fen: move.after, moves: [] };
      this.seen = [];
    } else {
      this.resume.moves.push(uci);
    }
    this.seen.push(this.chess.hash());
    return move;
  }

  /** Only the verbose list gives the squares of a move. */
  legalMoves() {
    return this.chess.moves({ verbose: true }).map(describe);
  }

  /** @param {boolean} [canMove] Saves looking, where the moves are already listed. */
  status(canMove) {
    const { chess, seen } = this;
    const fen = chess.fen();
    const [halfmoveClock, fullmoveNumber] = fen.split(" ").slice(4).map(Number);
    const white = chess.turn() === "w";
    const inCheck = chess.inCheck();
    const occurrences = seen.filter((hash) => hash === seen.at(-1)).length;
    const stuck = canMove === undefined ? (inCheck ? chess.isCheckmate() : chess.isStalemate()) : !canMove;

    let ending;
    if (stuck) ending = inCheck ? "ENDING_CHECKMATE" : "ENDING_STALEMATE";
    else if (chess.isInsufficientMaterial()) ending = "ENDING_INSUFFICIENT_MATERIAL";
    else if (occurrences >= 5) ending = "ENDING_FIVEFOLD_REPETITION";
    else if (halfmoveClock >= 150) ending = "ENDING_SEVENTY_FIVE_MOVES";

    let [outcome, summary] = ["OUTCOME_DRAW", "The game is a draw."];
    if (!ending) [outcome, summary] = ["OUTCOME_ONGOING", white ? "White to move." : "Black to move."];
    else if (stuck && inCheck)
      [outcome, summary] = white ? ["OUTCOME_BLACK_WINS", "Black wins."] : ["OUTCOME_WHITE_WINS", "White wins."];

    const king = () => chess.findPiece({ type: "k", color: chess.turn() })[0];
    const state = {
      turn: white ? "COLOR_WHITE" : "COLOR_BLACK",
      inCheck,
      checkers: inCheck ? chess.attackers(king(), white ? "b" : "w") : [],
      gameOver: ending !== undefined,
      outcome,
      ending,
      drawClaims: [],
      halfmoveClock,
      fullmoveNumber,
      occurrences,
      historyComplete: halfmoveClock === seen.length - 1,
      summary,
    };
    return { fen, state, repairs: [] };
  }
}

/** @param {Move} move */
function describe(move) {
  const { lan, san, from, to } = move;
  const rookFiles = move.isKingsideCastle() ? "hf" : move.isQueensideCastle() ? "ad" : undefined;
  return {
    uci: lan,
    san,
    from,
    to,
    piece: PIECES[move.piece],
    captured: move.captured && PIECES[move.captured],
    promotion: move.promotion && PIECES[move.promotion],
    givesCheck: san.endsWith("+") || san.endsWith("#"),
    givesMate: san.endsWith("#"),
    castling: rookFiles && { kingTo: to, rookFrom: rookFiles[0] + to[1], rookTo: rookFiles[1] + to[1] },
    enPassantCapture: move.isEnPassant() ? to[0] + from[1] : undefined,
  };
}

/** @param {GameRequest} request */
export function legalMoves(request) {
  const game = new Game(request);
  const moves = game.legalMoves();
  return { ...game.status(moves.length > 0), legalMoves: moves };
}

/** @param {MoveRequest} request */
export function applyMove(request) {
  const game = new Game(request);
  const move = describe(game.play(request.move));
  return {
    ...game.status(),
    replies: request.includeReplies ? { legalMoves: game.legalMoves() } : undefined,
    move,
    resume: { ...game.resume, variant: "VARIANT_STANDARD", drawPolicy: "DRAW_POLICY_FIDE" },
  };
}

/** @param {GameRequest} request */
export function gameStatus(request) {
  return new Game(request).status();
}

/** @param {{calls: Call[]}} request */
export function batch({ calls }) {
  const answers = calls.map((call) => {
    if (call.legalMoves) return { legalMoves: legalMoves(call.legalMoves) };
    if (call.applyMove) return { applyMove: applyMove(call.applyMove) };
    if (call.gameStatus) return { gameStatus: gameStatus(call.gameStatus) };
    throw new Error("empty call");
  });
  return { answers };
}
