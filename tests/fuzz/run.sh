#!/usr/bin/env bash
# Fuzzes each reader in turn. Usage: tests/fuzz/run.sh [SECONDS_EACH] [TARGET...]. Needs `cargo install cargo-fuzz`.
set -euo pipefail
cd "$(dirname "$0")"
seconds=${1:-180}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || targets=(fen moves pgn request)

fen='r3k2r/1P3ppp/8/3pP3/2p5/1P3N2/4P2P/RN2K2R w KQkq d6 0 1'
mkdir -p corpus/{fen,moves,pgn,request}
printf '%s' "$fen" >corpus/fen/plain
printf '[FEN "4k3/8/8/8/8/8/8/rR2K3 w B - bm Kd2; hmvc 3;"]' >corpus/fen/epd
printf 'en %s\nexd6 e.p.\n0-0\nb7a8q\n♖xa8\nNbd2!?\n' "$fen" >corpus/moves/english
printf '4k3/1Q~6/8/3pP3/8/8/8/R3K2R[Npp] w KQ d6 0 9' >corpus/fen/pockets
printf '4k3/8/8/8/8/8/8/R3K3 b - - 4 9 +2+0' >corpus/fen/checks
printf 'de 4k3/1Q~6/8/8/8/8/8/4K3/NRpp w - - 0 9\nS@f6+\nKd8\nR@a8\n@c8\n' >corpus/moves/drops
printf 'ru %s\nКрd2\nO-O\nb8=Ф\n' "$fen" >corpus/moves/russian
# shellcheck disable=SC2016 # $1 is a NAG.
printf '[White "A"]\n[FEN "%s"]\n\n{x} 1. exd6 $1 {[%%clk 0:01:00]} (1. e4 dxe4) 1... O-O ; y\n1-0\n\n1. e4 ½-½' "$fen" >corpus/pgn/games
printf '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 N @f6 *\n\n[Variant "Atomic"] 1. Nf3 a6 2. Ne5 -- 3. Nxf7#1-0' >corpus/pgn/variants
printf '[Result "0-0"]\n\n0. e4 N f6 (0... Z0 1. d4) {[%%eval #2,9] [%%cal Ga1h8]} 1. e5 (1... Nd5) ∆ Ng4 0-0' >corpus/pgn/annotated
for call in {0..11}; do
  prefix=$(printf '\\%03o' "$call")
  printf '%b{"fen":"%s","moves":["e4","O-O"]}' "$prefix" "$fen" >"corpus/request/json-$call"
  printf '%bfen=%s&move=Ra2&variant=practice' "$prefix" "$fen" >"corpus/request/query-$call"
  printf '%b\n\010startpos\022\002e4\072\002e5' "$prefix" >"corpus/request/protobuf-$call"
done
printf '\003{"calls":[{"applyMove":{"fen":"start","move":"e4"}}]}' >corpus/request/batch
printf '\006{"pgn":"1. e4 {a} (1. d4) e5 *","partial":false}' >corpus/request/read-pgn
printf '\013fen=start&event=timeout&player=white' >corpus/request/adjudicate

# The workspace's versions, and no sanitizer: the readers are safe Rust, and this way stable Rust builds them.
cp ../../Cargo.lock .
for target in "${targets[@]}"; do
  cargo fuzz run --fuzz-dir . --sanitizer none --codegen-units 16 "$target" -- -max_total_time="$seconds" -max_len=1024 -timeout=10
done
