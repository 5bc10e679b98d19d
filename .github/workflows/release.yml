# On a tag: tests, builds and publishes the three desktop programs and the browser's lab.
# Started by hand, it is a rehearsal, which does all of that but publish.
name: release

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
  checks:
    uses: ./.github/workflows/checks.yml
    with:
      keeps-site: true

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs only on a glibc as new as the one that it was built with.
          - { runner: ubuntu-24.04, container: "rust:1.95-bookworm", program: planelab }
          - { runner: macos-26, program: planelab }
          - { runner: windows-2025, program: planelab.exe, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      PROGRAM: ${{ matrix.program }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: cargo test --locked --no-default-features -- math
      - run: cargo build --locked --release
      - run: scripts/package "target/release/$PROGRAM"
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  # Nothing else can write, and this waits for every other job.
  publish:
    if: github.event_name == 'push'
    needs: [checks, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.site.outputs.page_url }}
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          path: downloads
          merge-multiple: true
      - name: Upload the release as a draft, which nobody sees
        id: draft
        run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --verify-tag --generate-notes
      - id: site
        uses: actions/deploy-pages@v5
      - name: Publish the draft
        run: gh release edit "$GITHUB_REF_NAME" --draft=false
      - name: Drop the draft if the site failed
        if: failure() && steps.site.outcome == 'failure'
        run: gh release delete "$GITHUB_REF_NAME" --yes
