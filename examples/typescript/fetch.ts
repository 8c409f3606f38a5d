// A whole game over REST, with nothing but fetch. In a browser, start the server with --cors-origins.

interface Game {
  fen: string;
  moves?: string[];
}

type Answer =
  | { move: { san: string }; state: { summary: string }; resume: Game }
  | { error: { reason: string; cause: string; squares: string[]; message: string } };

const server = process.env.ARBITER_SERVER ?? "http://127.0.0.1:8080";

async function applyMove(game: Game, move: string): Promise<Answer> {
  const body = JSON.stringify({ ...game, move });
  const response = await fetch(`${server}/v1/apply-move`, { method: "POST", body, signal: AbortSignal.timeout(5000) });
  return (await response.json()) as Answer;
}

let game: Game = { fen: "startpos" };
for (const move of ["e4", "e5", "Bc4", "Nc6", "Qh5", "f6", "Nf6", "Qxf7"]) {
  const answer = await applyMove(game, move);
  if ("error" in answer) {
    const { reason, cause, squares, message } = answer.error;
    if (reason !== "ILLEGAL_MOVE") throw new Error(message);
    console.log(`${cause} ${squares.join(" ")}: ${message}`);
  } else {
    console.log(`${answer.move.san}: ${answer.state.summary}`);
    // Keep `resume`, and not `fen`: it holds the history that repetition needs.
    game = answer.resume;
  }
}
