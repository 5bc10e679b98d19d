# On a tag: the three desktop programs as a release, and the browser's lab on GitHub Pages.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64, program: planelab }
          - { runner: macos-latest, name: macos-arm64, program: planelab }
          - { runner: windows-latest, name: windows-x86_64, program: planelab.exe }
    runs-on: ${{ matrix.runner }}
    env:
      FOLDER: planelab-${{ matrix.name }}
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --locked --release
      - name: Pack it with its licences
        run: |
          "target/release/$PROGRAM" solve --example grazing
          mkdir "$FOLDER"
          cp "target/release/$PROGRAM" LICENSE assets/fonts/*-LICENSE.txt "$FOLDER"
          tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.name }}
          path: ${{ env.FOLDER }}.tar.gz

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/test-web
      - uses: actions/upload-artifact@v4
        with:
          name: download-page
          path: dist/planelab.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  release:
    needs: [desktop, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
