//! skeptic's two entry points, on the crates and the edition that `build.rs` lists.

const OUT: &str = env!("OUT_DIR");
const CRATES: &str = concat!(env!("OUT_DIR"), "/crates");

/// skeptic knows no edition after 2021. rustc replaces `@FILE` with the file's lines, so
/// the edition goes in with the target.
const TARGET: &str = concat!("@", env!("OUT_DIR"), "/target-and-edition");

/// Has the signature that skeptic's generated tests call.
pub fn run_test(_root: &str, _out: &str, _target: &str, program: &str) {
    run(program);
}

pub fn run(program: &str) {
    skeptic::rt::run_test(CRATES, OUT, TARGET, program);
}

pub fn check(program: &str) {
    skeptic::rt::compile_test(CRATES, OUT, TARGET, program);
}
