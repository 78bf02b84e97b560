# Builds the files of a release on each system. For a tag, it also drafts the release and publishes the notebook page.
name: Release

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
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal && rustup default stable
      - name: Build
        run: .ci/release
        env:
          PYTHON: python
      - name: Try the wheel
        run: |
          python -m pip install --no-index --find-links target/dist --only-binary :all: pencilmark-sudoku
          cd "$RUNNER_TEMP"
          pencilmark run rules
          python -c 'import pencilmark as pm; pm.Lesson.built_in("rules").save("rules.pdf")'
      - name: Keep one copy of the files that are the same everywhere
        if: matrix.system != 'ubuntu-latest'
        run: rm target/dist/pencilmark.html target/dist/pencilmark_sudoku-*.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.system }}
          path: target/dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: dist-ubuntu-latest
          path: dist
      - run: mkdir site && cp dist/pencilmark.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
