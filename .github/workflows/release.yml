# A tag such as v0.1.0 makes a draft release for Linux, Windows, macOS and the web.
# A run started by hand only builds.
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
  linux:
    runs-on: ubuntu-latest
    # An old system, since the program needs a glibc at least as new as the one it was built with.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: release-linux
          path: dist/*.tar.gz

  windows:
    runs-on: windows-latest
    env:
      # No Visual C++ runtime to install.
      RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable
      - run: cargo build --locked --release
      - name: Try it and pack it
        run: |
          mkdir -p dist/pips-and-pebbles
          cp target/release/pips-and-pebbles.exe LICENSE dist/pips-and-pebbles
          python packaging/licences.py >dist/pips-and-pebbles/LICENCES.txt
          cd dist
          version=$(pips-and-pebbles/pips-and-pebbles.exe --version)
          7z a "${version/ /-}-windows-x86_64.zip" pips-and-pebbles
      - uses: actions/upload-artifact@v7
        with:
          name: release-windows
          path: dist/*.zip

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable && rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo build --locked --release --target aarch64-apple-darwin --target x86_64-apple-darwin
      - name: Try it and pack it
        run: |
          lipo -create -output target/universal target/*-apple-darwin/release/pips-and-pebbles
          packaging/macos-app target/universal dist/pips-and-pebbles
          codesign --force --sign - dist/pips-and-pebbles/*.app
          version=$("dist/pips-and-pebbles/Pips & Pebbles.app/Contents/MacOS/pips-and-pebbles" --version)
          ditto -c -k --keepParent dist/pips-and-pebbles "dist/${version/ /-}-macos.zip"
      - uses: actions/upload-artifact@v7
        with:
          name: release-macos
          path: dist/*.zip

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable
      - run: scripts/web --lto
      - run: cd dist/web && zip -r ../pips-and-pebbles-web.zip .
      - uses: actions/upload-artifact@v7
        with:
          name: release-web
          path: dist/*.zip

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
