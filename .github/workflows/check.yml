name: Check

on:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # The runner has Chrome and Firefox, and scripts/browser.mjs installs only as root.
      - name: Install WebKit, and a font that lets the tests measure Chinese labels
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends fonts-wqy-microhei webkit2gtk-driver xvfb xauth dbus-x11
      - run: .ci/run
