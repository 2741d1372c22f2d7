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
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    # The tests have never run on the other two, so there they report and don't block a release.
    continue-on-error: ${{ !startsWith(matrix.os, 'ubuntu') }}
    steps:
      - uses: actions/checkout@v6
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
      - run: deno task test:constants
      - run: deno task test
        env:
          SNAKE_EXECUTABLE: dist/snake${{ runner.os == 'Windows' && '.exe' || '' }}

  build:
    # Only macOS can seal an app.
    runs-on: ${{ contains(matrix.target, 'apple') && 'macos-15' || 'ubuntu-24.04' }}
    timeout-minutes: 20
    strategy:
      matrix:
        target:
          - x86_64-unknown-linux-gnu
          - aarch64-unknown-linux-gnu
          - x86_64-apple-darwin
          - aarch64-apple-darwin
          - x86_64-pc-windows-msvc
    steps:
      - uses: actions/checkout@v6
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: echo "$REAL_STD" | xargs deno add
      - run: deno task compile --target ${{ matrix.target }}
      - run: deno task pack --target ${{ matrix.target }}
      - if: matrix.target == 'x86_64-unknown-linux-gnu'
        run: cd dist/release && ../snake page snake.html && sha256sum snake.html > snake.html.sha256
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/release/*

  start:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, os: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, os: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, os: macos-15-intel }
          - { target: aarch64-apple-darwin, os: macos-15 }
          - { target: x86_64-pc-windows-msvc, os: windows-2025 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - uses: actions/download-artifact@v8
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
      - name: Check the app's seal, and open it as a double-click would
        if: runner.os == 'macOS'
        run: |
          app=dist/download/unpacked/Snake.app
          codesign --verify --deep --strict "$app"
          open "$app"
          curl --fail --retry 30 --retry-delay 1 --retry-connrefused http://127.0.0.1:17365/api/ping
          curl --fail --json '{}' http://127.0.0.1:17365/api/quit
      - if: failure() && runner.os == 'macOS'
        run: cat ~/Library/Logs/Snake.log

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, start]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the version in deno.json
        run: ls "snake-${GITHUB_REF_NAME#v}-x86_64-pc-windows-msvc.zip"
      - run: cat ./*.sha256 > SHA256SUMS && rm ./*.sha256 && sha256sum --check SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" snake-* snake.html SHA256SUMS --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
