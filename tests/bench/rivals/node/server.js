// What a team would build on Node in place of Arbiter: Fastify around chess.js. Usage: node server.js PORT

import Fastify from "fastify";

import { applyMove, batch, gameStatus, legalMoves } from "./calls.js";

const app = Fastify();
const calls = { "legal-moves": legalMoves, "apply-move": applyMove, "game-status": gameStatus, batch };
for (const [name, call] of Object.entries(calls)) {
  app.post(`/v1/${name}`, (request, reply) => {
    try {
      reply.send(call(/** @type {never} */ (request.body)));
    } catch (error) {
      reply.code(400).send({ error: { message: String(error) } });
    }
  });
}
await app.listen({ host: "127.0.0.1", port: Number(process.argv[2]) });
