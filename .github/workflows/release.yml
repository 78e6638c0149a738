name: Release

# A tag drafts a release. A manual run only builds the packages.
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
  package:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-latest, macos-latest]
        edition: [desktop, embedded]
        exclude:
          - { runner: windows-latest, edition: embedded }
          - { runner: macos-latest, edition: embedded }
    runs-on: ${{ matrix.runner }}
    # Debian 12, because a binary needs the glibc that it was built on or a later one.
    container: ${{ startsWith(matrix.runner, 'ubuntu') && 'rust:1-bookworm' || '' }}
    steps:
      - uses: actions/checkout@v7
      - if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install -y lintian libinput-dev libudev-dev libxkbcommon-dev
          cargo install --locked cargo-deb@3.8.0
      - if: runner.os == 'macOS'
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          cargo install --locked cargo-bundle@0.12.0
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: cargo xtask dist ${{ matrix.edition == 'embedded' && '--embedded' || '' }}
      - name: Replay a saved game with each program that was packaged
        run: |
          shopt -s nullglob
          programs=(target/staged/*/{bin/*,*.exe,*.com,*.app/Contents/MacOS/*})
          test "${#programs[@]}" -gt 0
          for program in "${programs[@]}"; do
            "$program" replay crates/record/tests/fixtures/v1-digital.jsonl | grep VP
          done
      - name: Check that Windows needs no Visual C++ runtime, and gives the window no console
        if: runner.os == 'Windows'
        run: |
          if grep -il 'vcruntime140' target/staged/*/*.{exe,com}; then exit 1; fi
          file target/staged/*/*.exe | grep GUI
          file target/staged/*/*.com | grep console
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.edition }}-${{ matrix.runner }}
          path: target/dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz *.deb *.zip > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
