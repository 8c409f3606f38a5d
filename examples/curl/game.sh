#!/usr/bin/env bash
# A whole game over REST, with curl and jq.
set -euo pipefail

server=${ARBITER_SERVER:-http://127.0.0.1:8080}
game='{"fen": "startpos"}'

for move in e4 e5 Bc4 Nc6 Qh5 f6 Nf6 Qxf7; do
  request=$(jq --arg move "$move" '. + {move: $move}' <<<"$game")
  answer=$(curl -sS --max-time 5 "$server/v1/apply-move" -d "$request")
  case $(jq -r .error.reason <<<"$answer") in
    null)
      jq -r '"\(.move.san): \(.state.summary)"' <<<"$answer"
      # Keep `resume`, and not `fen`: it holds the history that repetition needs.
      game=$(jq .resume <<<"$answer")
      ;;
    ILLEGAL_MOVE) jq -r '.error | "\(.cause) \(.squares | join(" ")): \(.message)"' <<<"$answer" ;;
    *)
      jq -r .error.message <<<"$answer" >&2
      exit 1
      ;;
  esac
done
