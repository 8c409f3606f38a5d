#!/usr/bin/env bash
# Runs a cargo command for WebAssembly. Usage: api/wasm-cargo.sh check --package arbiter-api
#
# It uses the default compiler if that has the target: `rustup target add wasm32-unknown-unknown`. Where rustup cannot
# fetch that, it installs the newest compiler that conda-forge has it for, under target/tools, with micromamba.
set -euo pipefail
target=wasm32-unknown-unknown

if [[ -d $(rustc --print target-libdir --target $target) ]]; then
  exec cargo "$1" --target $target "${@:2}"
fi

version=1.96
# What the source uses that has become stable since that version. Write `core::fmt::NumBuffer`: its `std` lacks that.
features=bool_to_result,int_format_into,int_lowest_highest_one,isolate_most_least_significant_one
features+=,strip_circumfix,substr_range,never_type

prefix=$(realpath -m "$(dirname "$0")/../target/tools/rust-wasm-$version")
[[ -d $prefix ]] || micromamba create -y -q -p "$prefix" -c conda-forge rust=$version rust-std-$target=$version
export RUSTC=$prefix/bin/rustc RUSTC_BOOTSTRAP=1
# Only our own crates get the features, their build scripts too.
wrapper=$prefix/with-features-$(cksum <<<"$features" | cut -d' ' -f1)
printf '#!/bin/sh\nexec "$@" "-Zcrate-attr=feature(%s)" -Aunused-features -Astable-features\n' "$features" >"$wrapper"
chmod +x "$wrapper"
RUSTC_WORKSPACE_WRAPPER=$wrapper exec "$prefix/bin/cargo" "$1" --ignore-rust-version --target $target \
  --target-dir "$(dirname "$0")/../target/wasm" "${@:2}"
