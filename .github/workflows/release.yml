name: Release

# A tag drafts a release. A manual run only builds the packages.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, because a binary needs the glibc that it was built on or a later one.
        runner: [ubuntu-22.04, ubuntu-22.04-arm, windows-latest, macos-latest]
        edition: [desktop]
        include:
          - { runner: ubuntu-22.04, edition: embedded }
          - { runner: ubuntu-22.04-arm, edition: embedded }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.edition == 'embedded'
        run: |
          sudo apt-get update
          sudo apt-get install -y pkg-config libinput-dev libudev-dev libxkbcommon-dev
      - run: cargo xtask dist ${{ matrix.edition == 'embedded' && '--embedded' || '' }}
      - name: Replay a saved game with what was built
        run: target/release/oh-my-goods replay crates/record/tests/fixtures/v1-digital.jsonl
        shell: bash
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- *.tar.gz *.deb > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
