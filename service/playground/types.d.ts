// The parts of the API's answers that the playground reads. /openapi.json has them whole.

export interface Game {
  fen: string;
  moves: string[];
  variant?: string;
}

export interface Move {
  uci: string;
  san: string;
  from: string;
  to: string;
  captured?: string;
}

export interface Ply {
  move: Move;
  fen: string;
}

export interface GameState {
  turn: "COLOR_WHITE" | "COLOR_BLACK";
  inCheck: boolean;
  gameOver: boolean;
  summary: string;
}

export interface ErrorDetail {
  message: string;
  reason: string;
  squares: string[];
  candidates: string[];
}

export interface Finding {
  code: string;
  message: string;
  warning?: boolean;
  squares: string[];
  moves?: string[];
}

export interface Calls {
  "legal-moves": { fen: string; legalMoves: Move[]; state: GameState };
  "apply-move": { fen: string; move: Move; replies: { legalMoves: Move[] }; state: GameState };
  "game-status": { history: { plies: Ply[] } };
  "validate-fen": { fen: string; problems: ErrorDetail[]; remarks: Finding[] };
  "explain-position": { findings: Finding[]; material: { white: number; black: number } };
  "explain-move": { words: string; findings: Finding[] };
  "read-pgn": { variant: string; startFen: string; plies: Ply[]; error?: ErrorDetail }[];
  "render-board": { svg: string; description: string };
}
