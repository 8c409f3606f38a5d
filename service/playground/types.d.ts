// The parts of the API's answers that the playground reads. /openapi.json has them whole.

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
}

// The parts of OpenAPI that the API docs show.

export interface Schema {
  $ref?: string;
  type?: string;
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
