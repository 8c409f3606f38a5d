// Two beginners at one board. They take what they can, mate when they see it, and now and then break a rule.

const SLIP_CHANCE = 0.1;
const GREED = 0.7;

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** Throws unless the call was answered. */
function answerOf({ answer, refusal, failure }) {
  if (!answer) throw new Error(failure ?? `a sound call was refused: ${refusal}`);
  return answer;
}

export class Board {
  /** Makes one call, and throws if its answer is not the right one. Returns what happened. */
  step(call) {
    if (!this.game) return this.setUp(call);
    const slip = Math.random() < SLIP_CHANCE && this.illegalMove();
    return slip ? this.slip(call, slip) : this.play(call, this.choice());
  }

  setUp(call) {
    const game = { fen: 'startpos', drawPolicy: 'DRAW_POLICY_AUTOMATIC' };
    const { legalMoves } = answerOf(call('LegalMoves', game));
    if (legalMoves.length !== 20) throw new Error(`a game began with ${legalMoves.length} legal moves`);
    Object.assign(this, { game, legalMoves });
    return 'began';
  }

  play(call, { uci, san, givesMate }) {
    const request = { ...this.game, move: san, includeReplies: true };
    const { move, state, replies, resume } = answerOf(call('ApplyMove', request));
    if (move.uci !== uci || givesMate !== (state.ending === 'ENDING_CHECKMATE')) {
      throw new Error(`${san} was not played as it was listed, in ${JSON.stringify(this.game)}`);
    }
    this.game = state.gameOver ? undefined : resume;
    this.legalMoves = replies.legalMoves;
    return state.gameOver ? 'ended' : 'moved';
  }

  slip(call, move) {
    const { refusal, failure } = call('ApplyMove', { ...this.game, move });
    if (!refusal?.includes('ILLEGAL_MOVE')) {
      throw new Error(failure ?? `${move} was not refused as illegal, in ${JSON.stringify(this.game)}`);
    }
    return 'slipped';
  }

  choice() {
    const captures = Math.random() < GREED ? this.legalMoves.filter((move) => move.captured) : [];
    return this.legalMoves.find((move) => move.givesMate) ?? anyOf(captures.length ? captures : this.legalMoves);
  }

  /** A piece dropped on a random square, unless it may go there. A king dropped on its rook castles. */
  illegalMove() {
    const [{ from }, to] = [anyOf(this.legalMoves), anyOf('abcdefgh') + anyOf('12345678')];
    const leadsThere = (move) => move.from === from && (move.to === to || move.castling?.rookFrom === to);
    return to === from || this.legalMoves.some(leadsThere) ? undefined : from + to;
  }
}
