// The parts of the API's answers that the playground reads. /openapi.json has them whole.

export interface Move {
  uci: string;
  san: string;
  localSan?: string;
  from: string;
  to: string;
  piece: string;
  captured?: string;
  promotion?: string;
  castling?: { kingTo: string; rookFrom: string; rookTo: string };
  enPassantCapture?: string;
  explosion?: { squares: string[] };
}

export interface Ply {
  move: Move;
  fen: string;
  comments: string[];
  nags: number[];
  variations: Variation[];
  marks: string[];
  arrows: string[];
}

export interface Variation {
  comments: string[];
  plies: Ply[];
}

export interface GameState {
  checkedKing?: string;
  gameOver: boolean;
  outcome: string;
  drawClaims: { immediate: boolean; moves: string[] }[];
  halfmoveClock: number;
  summary: string;
  pockets?: object;
  checksLeft?: { white: number; black: number };
}

export interface Opening {
  eco: string;
  name: string;
}

export interface ErrorDetail {
  code: number;
  message: string;
  reason: string;
  cause: string;
  field: string;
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

export interface Repair {
  message: string;
}

export interface PgnGame {
  tags: { name: string; value: string }[];
  variant: string;
  startFen: string;
  comments: string[];
  plies: Ply[];
  result: string;
  irregularResult?: string;
  line: number;
  repairs: Repair[];
  remarks: { code: string; message: string }[];
  error?: ErrorDetail;
  errorPlace?: { line: number };
}

export interface Review {
  moments: { ply: number; message: string; move: Move; betterMove: Move }[];
  habits: { message: string; kept?: boolean }[];
}

export interface Calls {
  "apply-move": { fen: string; move: Move; replies: { legalMoves: Move[] }; state: GameState; opening?: Opening };
  "game-status": { history: { plies: Ply[] }; replies: { legalMoves: Move[] }; state: GameState; opening?: Opening };
  adjudicate: { outcome: string; summary: string };
  "validate-fen": { fen: string; problems: ErrorDetail[]; repairs: Repair[]; remarks: Finding[] };
  "start-position": { fen: string };
  "explain-position": { findings: Finding[]; material: { white: number; black: number } };
  "explain-move": { words: string; findings: Finding[] };
  "solve-mate": { attempt: { mateIn?: number; line: string[]; summary: string } };
  "review-game": Review;
  "read-pgn": PgnGame[];
  "write-pgn": { pgn: string };
}

// The parts of OpenAPI that the API docs show.

export interface Schema {
  $ref?: string;
  type?: string;
  contentEncoding?: string;
  description?: string;
  enum?: string[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export type Content = Record<string, { schema: Schema }>;

export interface Operation {
  summary: string;
  description: string;
  parameters?: { name: string; required: boolean; description: string; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface OpenApi {
  info: { version: string; description: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}
