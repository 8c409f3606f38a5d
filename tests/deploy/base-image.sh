#!/usr/bin/env bash
# Makes a stand-in for the Rust image where no image registry can be reached: Debian by debootstrap, with this
# machine's Rust toolchain and certificate authorities. Needs root, buildah and debootstrap.
#
#     base-image.sh NAME
set -euo pipefail
name=${1:?usage: base-image.sh NAME}

container=$(buildah from scratch)
trap 'buildah rm "$container" >/dev/null' EXIT
root=$(buildah mount "$container")

debootstrap --variant=minbase --include=ca-certificates,gcc,libc6-dev bookworm "$root"
rm "$root"/var/cache/apt/archives/*.deb
cp -a "$(rustc --print sysroot)"/{bin,lib} "$root/usr/local/"
cp /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs/"

buildah config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin "$container"
buildah commit --quiet --disable-compression --format docker "$container" "$name"
