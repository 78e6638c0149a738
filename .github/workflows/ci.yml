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
