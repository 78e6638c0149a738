name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
      - name: Show how the snapshots differ
        if: failure()
        run: |
          cargo xtask snapshots || true
          git add --intent-to-add --all
          if ! git diff --quiet HEAD -- '*.snap'; then
            { echo '```diff'; git diff --unified=80 HEAD -- '*.snap' | head -c 900000; echo '```'; } >> "$GITHUB_STEP_SUMMARY"
          fi

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --workspace --locked --no-fail-fast

  released-api:
    runs-on: ubuntu-latest
    env:
      RELEASE: c4ec2dea039434b6c110991e0fd6a7780fe93643
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-semver-checks
      # Crates that are not published are checked only if they are named.
      - run: >
          cargo semver-checks --baseline-rev "$RELEASE" --release-type minor --default-features
          -p oh-my-goods -p omg-actor -p omg-deck -p omg-files -p omg-market -p omg-model
          -p omg-production -p omg-record -p omg-scorer -p omg-session -p omg-simulation
          -p omg-strategy -p omg-text -p omg-turn -p omg-ui
