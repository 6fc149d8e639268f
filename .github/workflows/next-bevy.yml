name: Next Bevy

# `.ci/run` makes this check on every push. Here it meets the newest Rust as well.
on:
  schedule:
    - cron: "0 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  next-bevy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      - run: .ci/next-bevy
