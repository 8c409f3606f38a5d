// A whole game over gRPC-Web, with Connect. In a browser, start the server with --cors-origins.

import { create } from "@bufbuild/protobuf";
import { ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { RulesService } from "./gen/arbiter/v1/rules_pb.js";
import { ErrorDetailSchema, ResumeSchema } from "./gen/arbiter/v1/types_pb.js";

const baseUrl = process.env.ARBITER_SERVER ?? "http://127.0.0.1:8080";
const rules = createClient(RulesService, createGrpcWebTransport({ baseUrl, defaultTimeoutMs: 5000 }));

let game = create(ResumeSchema, { fen: "startpos" });
for (const move of ["e4", "e5", "Bc4", "Nc6", "Qh5", "f6", "Nf6", "Qxf7"]) {
  try {
    const { fen, moves, variant, drawPolicy } = game;
    const answer = await rules.applyMove({ fen, moves, variant, drawPolicy, move });
    console.log(`${answer.move?.san}: ${answer.state?.summary}`);
    // Keep `resume`, and not `fen`: it holds the history that repetition needs.
    game = answer.resume ?? game;
  } catch (error) {
    const [why] = ConnectError.from(error).findDetails(ErrorDetailSchema);
    if (why?.reason !== "ILLEGAL_MOVE") throw error;
    console.log(`${why.cause} ${why.squares.join(" ")}: ${why.message}`);
  }
}
