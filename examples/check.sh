#!/usr/bin/env bash
# Generates the stubs, then lints, type-checks and runs each example against a server of its own.
#
#   ARBITER_BIN_DIR=target/debug examples/check.sh [curl] [python] [typescript] [java]
set -euo pipefail

examples=$(cd "$(dirname "$0")" && pwd)
proto=$examples/../proto
scratch=$(mktemp -d)

start_server() {
  : >"$scratch/log"
  env -i "${ARBITER_BIN_DIR:?name the folder that holds arbiter-server}/arbiter-server" \
    --listen 127.0.0.1:0 --metrics-listen off --log-format json 2>"$scratch/log" &
  server=$!
  until grep -q '"listening"' "$scratch/log"; do
    kill -0 "$server" 2>/dev/null || { cat "$scratch/log" >&2 && exit 1; }
    sleep 0.1
  done
  ARBITER_SERVER=http://$(jq -r 'select(.message == "listening").address' "$scratch/log")
  export ARBITER_SERVER
}

# Every example plays the same game, and so prints the same.
plays_the_game() {
  "$@" | diff -u "$examples/expected.txt" -
}

check_curl() {
  shellcheck "$examples/curl/game.sh" "$examples/check.sh"
  plays_the_game "$examples/curl/game.sh"
}

check_python() {
  python3 -m grpc_tools.protoc -I "$proto" "$proto"/arbiter/v1/*.proto \
    --python_out=. --grpc_python_out=. --mypy_out=quiet:. --mypy_grpc_out=quiet:.
  ruff check --quiet --no-cache "$examples/python"
  ruff format --quiet --no-cache --check "$examples/python"
  cp "$examples/python/game.py" .
  mypy --strict --follow-imports silent --no-error-summary game.py
  plays_the_game python3 game.py
}

check_typescript() {
  tar -C "$examples/typescript" --exclude node_modules --exclude gen -c . | tar -x
  npm ci --loglevel error --ignore-scripts --no-audit --no-fund >/dev/null
  PATH=$PWD/node_modules/.bin:$PATH buf generate --include-imports "$proto"
  npm run --silent lint
  npm run --silent typecheck
  plays_the_game node fetch.ts
  plays_the_game node grpc-web.ts
  node --test --test-timeout 60000 --test-reporter dot game-server/play.test.ts
}

# The jars are Debian's. JAVA_JARS names another folder that holds them.
check_java() {
  local jar classes=classes
  for jar in "${JAVA_JARS:-/usr/share/java}"/{grpc-,netty-,perfmark-api,proto,guava,geronimo-annotation}*.jar; do
    classes+=:$jar
  done
  protoc -I "$proto" "$proto"/arbiter/v1/*.proto --java_out=. --grpc_out=. \
    --plugin=protoc-gen-grpc="$(command -v grpc_java_plugin)"
  javac -nowarn -proc:none -cp "$classes" -d classes arbiter/v1/*.java
  javac -Xlint:all,-path,-classfile -Werror -proc:none -cp "$classes" -d classes "$examples/java/Game.java"
  plays_the_game java -cp "$classes" Game
}

trap 'kill "${server:-}" 2>/dev/null || true; rm -rf "$scratch"' EXIT
start_server
(($#)) || set -- curl python typescript java
for language; do
  cd "$(mktemp -d "$scratch/XXXXXX")"
  "check_$language"
  echo "$language: ok"
done
