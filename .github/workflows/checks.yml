# On a push, a pull request or a release: the quick checks, and all the others once those pass.
name: checks

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:
    inputs:
      keeps-site:
        description: Whether to keep the site that was tested, so that it can be published
        type: boolean

permissions:
  contents: read

concurrency:
  group: checks-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: |
            . -> target
            . -> target/quick
            . -> target/web-build
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >>"$GITHUB_PATH"
      - run: .ci/run
      - if: inputs.keeps-site
        uses: actions/upload-artifact@v7
        with:
          name: download-page
          path: dist/planelab.html
          if-no-files-found: error
      - if: inputs.keeps-site
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist
