# Builds the downloads for a tag such as v0.1.0, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    # An older system's build also runs on newer ones.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked
      - run: packaging/archive && packaging/deb target/release/mazewright
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/packages/*

  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 nsis zip
      - run: rustup update stable && rustup default stable && rustup target add x86_64-pc-windows-gnu
      - run: cargo build --release --locked --target x86_64-pc-windows-gnu
      - run: packaging/windows target/x86_64-pc-windows-gnu/release/mazewright.exe
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: target/packages/*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo build --release --locked
      - run: packaging/macos target/release/mazewright
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/packages/*

  release:
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --title "Mazewright $GITHUB_REF_NAME" --notes "CHANGELOG.md lists the changes that may need a step from you." packages/*
        env:
          GH_TOKEN: ${{ github.token }}
