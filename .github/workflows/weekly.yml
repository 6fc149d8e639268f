name: Weekly

on:
  schedule:
    - cron: "0 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # `.ci/run` makes this check on every push. Here it meets the newest Rust as well.
  next-bevy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      - run: sudo apt-get update -qq && sudo apt-get install -qq valgrind
      - run: .ci/next-bevy

  # `Cargo.toml` turns these off in most dependencies. A reader's game has them on.
  debug-assertions:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@1.95.0
      - run: sed -i '/^"\*" = /d' Cargo.toml && cargo test --locked

  # With the exercises that need the renderer, which `.ci/run` leaves out of this check.
  offline-kit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@1.95.0
      - run: .ci/offline-kit --whole
