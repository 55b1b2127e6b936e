FROM node:22-bookworm-slim AS node

FROM rust:1-bookworm AS build
# The web client is built with the server and embedded in it.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry,sharing=locked \
    --mount=type=cache,target=/source/target,sharing=locked \
    cargo build --release --locked --package tinfield \
    && strip -o /tinfield target/release/tinfield \
    && mkdir /data

# The C library, root certificates and time zones, with no shell.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /tinfield /usr/local/bin/tinfield
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV TINFIELD_LISTEN=0.0.0.0:8080 TINFIELD_DATABASE=sqlite:/data/tinfield.sqlite
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=25s --start-period=30s CMD ["tinfield", "health"]
ENTRYPOINT ["tinfield"]
CMD ["serve"]
