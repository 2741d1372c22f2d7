name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  REAL_STD: jsr:@std/cli jsr:@std/path jsr:@std/assert

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: deno fmt --check && deno lint
      - name: Switch from the adapters to the real @std packages
        run: echo "$REAL_STD" | xargs deno add
      - run: deno check main.ts model levels server ui
      - run: deno task compile
      - run: deno task test
      - run: deno task test:constants
        env:
          SNAKE_EXECUTABLE: dist/snake${{ runner.os == 'Windows' && '.exe' || '' }}

  build:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        target:
          - x86_64-unknown-linux-gnu
          - aarch64-unknown-linux-gnu
          - x86_64-apple-darwin
          - aarch64-apple-darwin
          - x86_64-pc-windows-msvc
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: echo "$REAL_STD" | xargs deno add
      - run: deno task compile --target ${{ matrix.target }}
      - run: deno task pack --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/release/*

  start:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, os: ubuntu-latest }
          - { target: aarch64-unknown-linux-gnu, os: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, os: macos-15-intel }
          - { target: aarch64-apple-darwin, os: macos-latest }
          - { target: x86_64-pc-windows-msvc, os: windows-latest }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/download
      - name: Unpack the download, and take it through tester, page, score and reset
        run: |
          cd dist/download
          if [ "$RUNNER_OS" = Windows ]; then unzip -q ./*.zip; else tar -xzf ./*.tar.gz; fi
          mv snake-*/ unpacked
          cd ../..
          deno test -A --no-check tests/binary --filter "the executable works"
        env:
          SNAKE_EXECUTABLE: dist/download/unpacked/snake${{ runner.os == 'Windows' && '.exe' || '' }}

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, start]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Check that the tag is the version in deno.json
        run: ls "snake-${GITHUB_REF_NAME#v}-x86_64-pc-windows-msvc.zip"
      - run: cat ./*.sha256 > SHA256SUMS && rm ./*.sha256 && sha256sum --check SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" snake-* SHA256SUMS --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
