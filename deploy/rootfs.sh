#!/bin/sh
# Lays out the image's whole file system: the binaries, the libraries they load, and the certificate authorities for
# a collector that speaks TLS. The Dockerfile runs it, on Debian.
#
#     rootfs.sh FOLDER BINARY...
set -eu
root=$1
shift

install -D --target-directory "$root/usr/local/bin" "$@"
for library in $(ldd "$@" | grep -o '/[^ ]* (0x' | cut -d ' ' -f 1 | sort -u); do
    install -D "$library" "$root$library"
done
install -D --mode 644 /etc/ssl/certs/ca-certificates.crt "$root/etc/ssl/certs/ca-certificates.crt"

# Vulnerability scanners learn the versions from status.d.
mkdir -p "$root/var/lib/dpkg/status.d"
for package in libc6 libgcc-s1 ca-certificates; do
    dpkg-query --status "$package" >"$root/var/lib/dpkg/status.d/$package"
    install -D --mode 644 "/usr/share/doc/$package/copyright" "$root/usr/share/doc/$package/copyright"
done
install -D --mode 644 /etc/os-release "$root/etc/os-release"
install -D --mode 644 --target-directory "$root/usr/share/doc/arbiter" LICENSE-*

echo 'arbiter:x:65532:65532::/nonexistent:/sbin/nologin' >"$root/etc/passwd"
echo 'arbiter:x:65532:' >"$root/etc/group"
