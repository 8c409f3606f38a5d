#!/usr/bin/env bash
# Builds the image with buildah, runs it, and plays a move against it; then does so again on a read-only file system.
# Arguments go to the build. Needs root, buildah, curl, jq and iproute2. Where no image registry can be reached:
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

# The arguments are a command that runs a program inside the image.
play() {
    ! "$@" "${health[@]}" 2>/dev/null || fail "the health check passes with no server"
    "$@" "${entrypoint[@]}" &
    local running=$! server
    curl --silent --fail --retry 5 --retry-connrefused --output /dev/null 127.0.0.1:9464/readyz || fail "no server"
    server=$(ss --no-header --listening --tcp --processes 'src 0.0.0.0:8080' | grep -oP 'pid=\K\d+')

    (($(stat --format %u "/proc/$server") != 0)) || fail "the server runs as root"
    "$@" "${health[@]}" || fail "the health check fails"
    curl --silent --fail 127.0.0.1:8080/v1/apply-move --data '{"fen": "startpos", "move": "Nf3"}' |
        jq --exit-status '.move.uci == "g1f3"' >/dev/null || fail "the move was not played"

    kill -TERM "$server"
    wait "$running" || fail "the server did not stop cleanly"
}

check() {
    container=$(buildah from --pull-never "$image")
    root=$(buildah mount "$container")
    sealed=$(mktemp --directory)
    trap 'buildah rm "$container" >/dev/null; umount --quiet --recursive "$sealed" || true; rmdir "$sealed"' EXIT

    bytes=$(du --summarize --bytes "$root" | cut -f 1)
    ((bytes < 40000000)) || fail "the image has $bytes bytes, which is not under 40 MB"

    mapfile -t entrypoint < <(configured 'Entrypoint[]')
    mapfile -t health < <(configured 'Healthcheck.Test[1:][]')
    mapfile -t variables < <(configured 'Env[]')
    ip link set lo up
    play buildah run "$container" --

    # `buildah run` cannot make the root read-only. The probe goes by name here, to show that names resolve.
    mkdir -p "$root/proc"
    echo '127.0.0.1 probe' >"$root/etc/hosts"
    mount --bind -o ro "$root" "$sealed"
    mount -t proc proc "$sealed/proc"
    play env -i "${variables[@]}" ARBITER_PROBE=probe:9464 \
        "$(command -v chroot)" --userspec "$(configured User)" "$sealed"

    echo "the image works, and has $bytes bytes"
}

if [[ ${1-} == --check ]]; then
    check
else
    # The OCI format has no place for a health check.
    buildah build --format docker --tag "$image" "$@" "$(dirname "$0")/../.."
    # On a network of its own the image can listen as it would in production, and no process outlives the check.
    exec unshare --net --pid --fork --mount-proc "$0" --check
fi
