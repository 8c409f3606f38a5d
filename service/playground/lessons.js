// A beginner's course, as positions to try things in.

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} hint
 * @property {string} fen
 * @property {string} [variant]
 * @property {string[]} [moves] Played before the pupil takes over.
 * @property {string} [move] What "Show me" tries. It is illegal where that is the lesson.
 */

/** @type {Record<string, Lesson[]>} */
export const COURSE = {
  "Setting up": [
    {
      title: "A new game",
      hint: "A light square on the right, and the queen on her own colour. Play both sides, and try to break a rule.",
      fen: "startpos",
    },
    {
      title: "Spot the mistake",
      hint: "Someone set this board up in a hurry. Which pieces are on the wrong squares?",
      fen: "rbnqknbr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1",
    },
    {
      title: "Chess960",
      hint: "The back row is shuffled. To castle, move the king onto its rook.",
      fen: "bqnbnrkr/pppppppp/8/8/8/8/PPPPPPPP/BQNBNRKR w KQkq - 0 1",
      variant: "chess960",
      moves: ["Nf3", "Nf6", "Re1", "Re8"],
      move: "g1h1",
    },
  ],
  "How the pieces move": [
    {
      title: "The rook",
      hint: "The rook moves in straight lines. Take every pawn.",
      fen: "8/8/1p4p1/1P4P1/3p4/3P4/8/R7 w - - 0 1",
      variant: "practice",
      move: "Ra6",
    },
    {
      title: "The bishop",
      hint: "The bishop moves along diagonals. Can it ever reach a dark square?",
      fen: "8/8/8/8/4B3/8/8/8 w - - 0 1",
      variant: "practice",
      move: "e4e5",
    },
    {
      title: "The queen",
      hint: "The queen moves like a rook or a bishop. Catch the pawns before one reaches the end.",
      fen: "8/pppppppp/8/8/8/8/8/3Q4 w - - 0 1",
      variant: "practice",
      move: "Qxd7",
    },
    {
      title: "The knight",
      hint: "The knight goes two squares and turns. Can you visit all four corners?",
      fen: "8/8/8/8/8/8/8/N7 w - - 0 1",
      variant: "practice",
      move: "Nb3",
    },
    {
      title: "The king",
      hint: "The king takes one step, but never into danger. Try to cross the rook's line.",
      fen: "4k3/8/8/r7/4K3/8/8/8 w - - 0 1",
      move: "e4e5",
    },
    {
      title: "Pawn wars",
      hint: "Pawns walk straight and capture on a slant. The first to reach the far side wins.",
      fen: "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1",
      variant: "practice",
      moves: ["e4", "e5"],
      move: "e4e5",
    },
  ],
  "What pieces are worth": [
    {
      title: "A good trade",
      hint: "A pawn is worth 1, a knight or bishop 3, a rook 5 and a queen 9. Should the knight take the rook?",
      fen: "6k1/5ppp/2p5/3r4/8/2N5/5PPP/2R3K1 w - - 0 1",
      move: "Nxd5",
    },
    {
      title: "A bad trade",
      hint: "The queen can take a pawn. What happens next?",
      fen: "r5k1/5ppp/2p5/3p4/8/7P/5PP1/3Q2K1 w - - 0 1",
      move: "Qxd5",
    },
  ],
  "Check and mate": [
    {
      title: "Three ways out of check",
      hint: "Move the king, block the check, or capture the attacker. Nothing else will do.",
      fen: "4r1k1/5ppp/8/1B6/8/2N5/P4PPP/4K3 w - - 0 1",
      move: "a3",
    },
    {
      title: "A pinned piece",
      hint: "The knight on c6 is shielding its king. Try to move it.",
      fen: "startpos",
      moves: ["e4", "e5", "Nf3", "Nc6", "Bb5", "d6", "d4"],
      move: "c6d4",
    },
    {
      title: "Checkmate",
      hint: "The black king is shut in by its own pawns. Find the check that it cannot escape.",
      fen: "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1",
      move: "Rd8",
    },
    {
      title: "Stalemate by accident",
      hint: "White is far ahead. But if Black has no move and is not in check, the game is a draw.",
      fen: "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1",
      move: "Qf7",
    },
  ],
  "Special moves": [
    {
      title: "Castling",
      hint: "Move the king two squares towards a rook, and the rook hops over it.",
      fen: "r3k2r/pppq1ppp/2np1n2/4p3/4P3/2NP1N2/PPPQ1PPP/R3K2R w KQkq - 0 9",
      move: "e1g1",
    },
    {
      title: "When you may not castle",
      hint: "White may castle on one side only. Which, and why?",
      fen: "r3k2r/p1p2ppp/bp6/8/8/8/PPP2PPP/R3K2R w KQkq - 0 14",
      move: "e1g1",
    },
    {
      title: "Promotion",
      hint: "A pawn that reaches the far side becomes a queen, rook, bishop or knight. Here the queen is not best.",
      fen: "8/2q1P1k1/8/8/8/8/5PP1/6K1 w - - 0 1",
      move: "e8=N",
    },
    {
      title: "En passant",
      hint: "The black pawn has just rushed past. For this one move, you may take it as if it had gone one square.",
      fen: "startpos",
      moves: ["e4", "a6", "e5", "d5"],
      move: "e5d6",
    },
  ],
  Draws: [
    {
      title: "Too few pieces",
      hint: "Take the last pawn. Can a king and a bishop ever give mate?",
      fen: "8/8/4k3/8/8/2p5/8/B3K3 w - - 0 1",
      move: "Bxc3",
    },
    {
      title: "A dead position",
      hint: "Close the last gap, and neither king can ever get through.",
      fen: "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P3/6P1/4K3 w - - 0 1",
      move: "g3",
    },
    {
      title: "Repetition",
      hint: "When the same position comes up three times, a player may claim a draw.",
      fen: "startpos",
      moves: ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"],
      move: "Ng8",
    },
    {
      title: "Fifty moves",
      hint: "After fifty moves each with no capture and no pawn move, a player may claim a draw.",
      fen: "8/8/4k3/8/8/3BK3/3N4/8 w - - 99 110",
      move: "Nf3",
    },
  ],
  "Five good habits": [
    {
      title: "Take the centre",
      hint: "Pieces in the middle reach more squares. Put a pawn there.",
      fen: "startpos",
      move: "e4",
    },
    {
      title: "Knights and bishops first",
      hint: "A queen that comes out early gets chased about. See what is said when she does.",
      fen: "startpos",
      moves: ["e4", "e5"],
      move: "Qh5",
    },
    {
      title: "Castle early",
      hint: "The way is clear. Tuck the king away before the fight begins.",
      fen: "startpos",
      moves: ["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5"],
      move: "O-O",
    },
    {
      title: "Ask what is threatened",
      hint: "Before you move, ask what White wants to do next. What if Black does not?",
      fen: "startpos",
      moves: ["e4", "e5", "Bc4", "Nc6", "Qh5"],
      move: "Nf6",
    },
    {
      title: "Do not give pieces away",
      hint: "Before you let go of a piece, look at who can take it.",
      fen: "startpos",
      moves: ["e3", "Nf6"],
      move: "Qh5",
    },
  ],
};
