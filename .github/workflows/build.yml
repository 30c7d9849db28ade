name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The frozen folder runs on no older a Linux than the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/pins.txt
      - name: Install what Qt needs to draw, a font and a screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            libegl1 libgl1 libdbus-1-3 libfontconfig1 libxkbcommon0 fonts-dejavu-core xvfb libx11-xcb1 libxkbcommon-x11-0 \
            libxcb-{cursor0,icccm4,image0,keysyms1,randr0,render0,render-util0,shape0,shm0,sync1,util1,xfixes0,xkb1}
      - name: Lint
        if: runner.os == 'Linux'
        run: python packaging/start.py lint
      - name: Test
        run: python packaging/start.py test
      - name: Build the frozen app, and try it
        if: ${{ !cancelled() }}
        id: freeze
        run: python packaging/start.py freeze
      # An artifact keeps neither permissions nor links, so it is given an archive.
      - name: Pack it
        if: ${{ !cancelled() && steps.freeze.outcome == 'success' }}
        id: pack
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Linux) tar -czf Sideline-Linux.tar.gz sideline ;;
            macOS) ditto -c -k --keepParent Sideline.app Sideline-macOS.zip ;;
            Windows) python -m zipfile -c Sideline-Windows.zip sideline ;;
          esac
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.pack.outcome == 'success' }}
        with:
          name: Sideline-${{ runner.os }}
          path: dist/Sideline-*
          if-no-files-found: error
