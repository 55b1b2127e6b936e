# A tag such as v0.1.0 builds the program for each system and drafts a release with the archives.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Linux, so that the program runs with older C libraries.
          - { system: linux-x86_64, runner: ubuntu-22.04 }
          - { system: linux-arm64, runner: ubuntu-22.04-arm }
          - { system: macos-arm64, runner: macos-15 }
          - { system: macos-x86_64, runner: macos-15-intel }
          # With the C runtime inside, so that there is nothing else to install.
          - { system: windows-x86_64, runner: windows-2022, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: tinfield-${{ matrix.system }}
      RUSTFLAGS: ${{ matrix.flags }}
      CARGO_PROFILE_RELEASE_STRIP: symbols
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo build --release --locked --package tinfield
      - name: Hold the version to the tag
        if: github.ref_type == 'tag'
        run: test "$(target/release/tinfield --version)" = "tinfield ${GITHUB_REF_NAME#v}"
      - name: Fight a battle
        run: deploy/check-install target/release/tinfield
      - name: Pack
        run: |
          mkdir -p "$NAME/deploy" archives
          cp -R README.md LICENSE docs "$NAME"
          cp deploy/Caddyfile deploy/tinfield.service "$NAME/deploy"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/tinfield.exe "$NAME"
            7z a "archives/$NAME.zip" "$NAME"
          else
            cp target/release/tinfield "$NAME"
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: archives/*

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum -- tinfield-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes tinfield-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
