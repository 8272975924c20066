name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test-linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # .ci/run installs Debian's packages; Ubuntu's Chromium is a snap.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v4
      # The runner owns the checkout, and the container's user is root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
        env:
          # Other people's data is no part of the repository.
          HEARTBREAKER_ALLOW_SKIPS: "1"

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run build
      # By itself, so that a failed download fails the job. `npm test` would go on in a browser.
      - run: node node_modules/electron/install.js
      - run: npm test
        env:
          # Real keys need X11, and the installer's test needs Wine.
          HEARTBREAKER_ALLOW_SKIPS: "1"

  package:
    if: github.event_name == 'push'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Check that the tag names the version in package.json
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm run package
      - if: runner.os == 'Linux'
        run: sudo apt-get update && xvfb-run --auto-servernum .github/try-packages.sh
      - if: runner.os != 'Linux'
        run: .github/try-packages.sh
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            release/*.exe
            release/*.zip
            release/*.deb
            release/*.tar.gz
            release/*.dmg

  release:
    if: github.ref_type == 'tag'
    needs: [test-linux, test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft a release, for someone to try and then publish
        run: |
          sha256sum Heartbreaker-* >SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes Heartbreaker-* SHA256SUMS.txt
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
