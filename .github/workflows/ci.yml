# Runs .ci/run on every change. A version's tag also gets a draft release, with the jar that was tested.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    # Its Chrome serves for the browser test.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: hasard
          path: examples/target/hasard.jar
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v4
        with:
          name: hasard
      - name: The tag names the jar's version
        run: test "$(java -jar hasard.jar --version)" = "hasard ${GITHUB_REF_NAME#v}"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum hasard.jar >hasard.jar.sha256
          gh release create "$GITHUB_REF_NAME" hasard.jar hasard.jar.sha256 --draft --verify-tag \
            --title "Hasard ${GITHUB_REF_NAME#v}" --notes "Run it with Java 17 or later: java -jar hasard.jar table"
