//! Tells `cargo book measure` which flags Cargo used, wherever they were set.

use std::env;

fn main() {
    let opt_level = env::var("OPT_LEVEL").expect("Cargo sets OPT_LEVEL");
    let rustflags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let flags = format!(
        "-C opt-level={opt_level} {}",
        rustflags.replace('\x1f', " ")
    );
    println!("cargo::rustc-env=BENCH_FLAGS={}", flags.trim());
    println!("cargo::rerun-if-changed=build.rs");
}
