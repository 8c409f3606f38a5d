// The buttons that move through a game and end it, and the field for typing a move.

import { canUndo } from "../address.js";
import { byId } from "../dom.js";
import { turnOf } from "../fen.js";
import { fenAt } from "../game.js";
import { shownHere } from "../state.js";
import { pickClaimingMove } from "./choices.js";

/** @import { Session } from "../session.js" */
/** @import { State } from "../state.js" */

/** @param {State} state */
function isInPlay(state) {
  const { standing } = shownHere(state);
  return !state.locked && standing !== undefined && !standing.result && !standing.state.gameOver;
}

/** @param {Session} session */
async function claimDraw(session) {
  const { legalMoves = [], state } = session.state.here.standing ?? {};
  const claims = state?.drawClaims ?? [];
  // With nothing to claim, the server says why not.
  if (claims.length === 0 || claims.some(({ immediate }) => immediate)) return session.end("claim");
  const move = await pickClaimingMove(legalMoves.filter(({ uci }) => claims.some(({ moves }) => moves.includes(uci))));
  if (move) session.end("claim-by-move", move);
}

/** @param {Session} session */
export function controlsView(session) {
  /** @type {Record<string, { can: (state: State) => unknown, act: (state: State) => unknown }>} */
  const buttons = {
    back: { can: ({ game, pending }) => game?.ply || pending.length, act: () => session.takeBack() },
    forward: {
      can: ({ game }) => game && game.ply < game.plies.length,
      act: ({ game }) => game && session.goTo(game.ply + 1),
    },
    undo: { can: canUndo, act: () => history.back() },
    restart: { can: ({ game }) => game, act: () => session.restart() },
    flip: { can: () => true, act: () => session.flip() },
    claim: { can: isInPlay, act: () => claimDraw(session) },
    agree: { can: isInPlay, act: () => session.end("agreement") },
    resign: { can: isInPlay, act: ({ game }) => game && session.end(`${turnOf(fenAt(game))}-resigns`) },
  };
  for (const [id, { can, act }] of Object.entries(buttons)) {
    byId(id).addEventListener("click", () => can(session.state) && act(session.state));
  }

  byId("type-move").addEventListener("submit", (event) => {
    event.preventDefault();
    const input = byId("move", HTMLInputElement);
    if (session.state.locked || !session.state.game) return;
    session.play(input.value);
    input.value = "";
  });

  /** @param {State} state */
  return (state) => {
    // They stay focusable when they have nothing to do, so that the keyboard does not lose its place.
    for (const [id, { can }] of Object.entries(buttons)) byId(id).ariaDisabled = String(!can(state));
    const canClaim = isInPlay(state) && state.here.standing?.state.drawClaims.some(({ immediate }) => immediate);
    byId("claim").classList.toggle("primary", canClaim === true && state.game?.start.variant !== "practice");
  };
}
