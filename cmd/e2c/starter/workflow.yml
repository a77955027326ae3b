name: E2

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # The git URL of E2. Write it here, or set a repository variable of this name.
  E2_GIT_URL: ${{ vars.E2_GIT_URL }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - name: Build e2c
        run: |
          git clone --depth 1 -- "${E2_GIT_URL:?Set E2_GIT_URL to the git URL of E2}" "$RUNNER_TEMP/e2"
          go build -C "$RUNNER_TEMP/e2" -o "$RUNNER_TEMP/bin/" ./cmd/e2c
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
      - name: Check
        run: e2c check --strict --format github
      - name: Check the layout
        run: e2c fmt --check
      - name: Test
        run: e2c test
      - name: Build the scenario
        run: e2c build
      - uses: actions/upload-artifact@v4
        with:
          name: scenario
          path: build/
