#!/usr/bin/env bash
# Builds the image with buildah, runs it on a read-only file system, and plays a move against it. Arguments go to the
# build. Needs root, buildah, curl, jq and iproute2. Where no image registry can be reached:
#
#     base-image.sh arbiter-base && image.sh --pull-never --build-arg BUILD_IMAGE=arbiter-base
set -euo pipefail
export BUILDAH_ISOLATION=chroot
image=arbiter-test

fail() {
    echo "error: $*" >&2
    exit 1
}

configured() {
    buildah inspect --type image "$image" | jq --raw-output ".Docker.config.$1"
}

check() {
    container=$(buildah from --pull-never "$image")
    root=$(buildah mount "$container")
    trap 'umount --quiet "$root" || true; buildah rm "$container" >/dev/null' EXIT

    bytes=$(du --summarize --bytes "$root" | cut -f 1)
    echo "size: $((bytes / 100000 / 10)).$((bytes / 100000 % 10)) MB"
    ((bytes < 40000000)) || fail "the image is not under 40 MB"

    mapfile -t entrypoint < <(configured 'Entrypoint[]')
    mapfile -t health < <(configured 'Healthcheck.Test[1:][]')
    ip link set lo up
    # This first run also makes buildah's mount points, which it could not do later.
    ! buildah run "$container" -- "${health[@]}" || fail "the health check passes with no server"
    mount --bind -o ro "$root" "$root"

    buildah run "$container" -- "${entrypoint[@]}" &
    running=$!
    curl --silent --fail --retry 30 --retry-delay 1 --retry-connrefused 127.0.0.1:9464/readyz
    server=$(ss --no-header --listening --tcp --processes 'src 0.0.0.0:8080' | grep -oP 'pid=\K\d+')

    (($(stat --format %u "/proc/$server") != 0)) || fail "the server runs as root"
    [[ $(findmnt --task "$server" --noheadings --output OPTIONS /) == ro,* ]] || fail "its file system can be written"
    # By name, to show that names resolve with the few libraries that the image has.
    buildah run --env ARBITER_LISTEN=localhost:0 "$container" -- "${entrypoint[@]}" --version
    buildah run "$container" -- "${health[@]}" || fail "the health check fails"
    curl --silent --fail 127.0.0.1:8080/v1/apply-move --data '{"fen": "startpos", "move": "Nf3"}' |
        jq --exit-status '.move.uci == "g1f3"' >/dev/null || fail "the move was not played"

    kill -TERM "$server"
    wait "$running" || fail "the server did not stop cleanly"
    echo "the image works"
}

if [[ ${1-} == --check ]]; then
    check
else
    # The OCI format has no place for a health check.
    buildah build --format docker --tag "$image" "$@" "$(dirname "$0")/../.."
    # On a network of its own the image can listen as it would in production, and no process outlives the check.
    exec unshare --net --pid --fork --mount-proc "$0" --check
fi
