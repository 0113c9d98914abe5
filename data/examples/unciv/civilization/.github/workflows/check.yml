# Checks the mod with Rulewright on every push. To turn this on, set the repository variable
# RULEWRIGHT_REPOSITORY to the owner/name of the GitHub repository that you got Rulewright from.
name: Check

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    if: vars.RULEWRIGHT_REPOSITORY != ''
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.RULEWRIGHT_REPOSITORY }}
          path: .rulewright
      - name: Build Rulewright
        working-directory: .rulewright
        run: |
          build-aux/install-packages build
          meson setup /tmp/build -Dtests=false
          meson install -C /tmp/build
      - uses: actions/checkout@v4
      - name: Check the mod
        run: rulewright-cli check . --format github
