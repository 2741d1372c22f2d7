name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno fmt --check && deno lint
      - name: Switch from the adapters to the real @std packages
        run: deno add jsr:@std/cli jsr:@std/path jsr:@std/assert
      - run: deno check main.ts model levels server ui
      - run: deno task compile
      - run: deno task test
        env:
          SNAKE_EXECUTABLE: dist/snake

  build:
    needs: test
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
      - run: deno add jsr:@std/cli jsr:@std/path jsr:@std/assert
      - run: deno task compile --target ${{ matrix.target }}
      - name: Pack it, since an artifact loses the executable bit
        run: tar -C dist --exclude=snake.js -czf snake-${{ matrix.target }}.tar.gz .
      - uses: actions/upload-artifact@v4
        with:
          name: snake-${{ matrix.target }}
          path: snake-${{ matrix.target }}.tar.gz
