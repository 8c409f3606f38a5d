# Any Debian image with Rust and a C compiler will do. The final image has no base.
ARG BUILD_IMAGE=rust:1.100-slim-bookworm

FROM ${BUILD_IMAGE} AS build
ARG TARGETARCH
WORKDIR /src
COPY . .
# The caches keep the compiled dependencies between builds. Cargo goes by modification times, which COPY preserves,
# so without the touch an older checkout would get a newer one's binaries.
RUN --mount=type=cache,id=arbiter-registry,target=/cargo/registry,sharing=locked \
    --mount=type=cache,id=arbiter-target-${TARGETARCH},target=/target,sharing=locked \
    find . -type f -exec touch {} + \
    && CARGO_HOME=/cargo CARGO_PROFILE_RELEASE_STRIP=symbols \
       cargo build --release --locked --target-dir /target --package arbiter-service --package arbiter-client \
    && deploy/rootfs.sh /rootfs /target/release/arbiter-server /target/release/arbiter

FROM scratch
LABEL org.opencontainers.image.title="Arbiter" \
      org.opencontainers.image.description="The rules of chess as a stateless gRPC and REST service" \
      org.opencontainers.image.licenses="MIT OR Apache-2.0"
COPY --from=build /rootfs /
# The health check asks the metrics port, which stays plain HTTP when the main port needs TLS.
ENV PATH=/usr/local/bin \
    ARBITER_LISTEN=0.0.0.0:8080 \
    ARBITER_METRICS_LISTEN=0.0.0.0:9464 \
    ARBITER_PROBE=127.0.0.1:9464
USER 65532:65532
EXPOSE 8080 9464
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["arbiter", "health"]
ENTRYPOINT ["arbiter-server"]
