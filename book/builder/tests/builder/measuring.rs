use std::process::Command;

use crate::fixture::{Checkout, RESULTS, assert_has};

/// Leaves the files that criterion leaves, without its compile time. Its passes take 10 to
/// 19 ns, 20 to 29 and 30 to 39, over a floor. With a file named `die`, it is cut off in
/// the third. With one named `noisy` they are twice as wide, with no floor, and a
/// fourth takes 40 ns.
const SUITE: &str = r##"
use std::{env, fs, path::Path};
fn main() {
    if env::args().any(|argument| argument == "--list") {
        fs::write("passes", "").unwrap();
        return println!("Processor: Test\nSIMD: AVX-512\nscan/Changed<T>/10: benchmark");
    }
    let passes = fs::read_to_string("passes").unwrap() + ".";
    fs::write("passes", &passes).unwrap();
    let (floor, spread) = if Path::new("noisy").exists() { (0, 2) } else { (100, 1) };
    let sample = |index| if passes.len() == 4 { 40 } else { floor + (passes.len() * 10 + index) * spread - (spread - 1) * 10 };
    let times: Vec<_> = (0..10).map(|index| sample(index) * 2).collect();
    let folder = Path::new(&env::var_os("CRITERION_HOME").unwrap()).join("scan/Changed_T__10/new");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("benchmark.json"), r#"{"full_id": "scan/Changed<T>/10"}"#).unwrap();
    fs::write(folder.join("sample.json"), format!(r#"{{"iters": {:?}, "times": {times:?}}}"#, [2; 10])).unwrap();
    if passes.len() == 3 && Path::new("die").exists() {
        std::process::exit(130);
    }
}
"##;

fn measurable() -> Checkout {
    let checkout = Checkout::new();
    checkout.write(
        "Cargo.toml",
        "[workspace]\nresolver = \"3\"\nmembers = [\"benches\"]\n",
    );
    checkout.write(
        "bevy/Cargo.toml",
        "[package]\nname = \"bevy\"\nversion = \"0.19.1\"\n",
    );
    checkout.write("bevy/src/lib.rs", "");
    checkout.write(
        "benches/Cargo.toml",
        "[package]\nname = \"benches\"\nedition = \"2024\"\n[dependencies]\nbevy.path = \"../bevy\"\n\
         [features]\nalpha = []\n[[bench]]\nname = \"alpha\"\nharness = false\n",
    );
    checkout.write(
        "benches/build.rs",
        include_str!("../../../../benches/build.rs"),
    );
    checkout.write("benches/benches/alpha/main.rs", SUITE);
    checkout.write(
        "book/src/alpha/page.md",
        "{{#time alpha/scan/Changed<T>/10}} with {{#simd alpha}}",
    );
    checkout.write("Cargo.lock", "");
    let mut lock = Command::new("cargo");
    lock.args(["generate-lockfile", "--offline"])
        .current_dir(checkout.path(""));
    assert!(lock.output().unwrap().status.success());
    checkout
}

#[test]
fn a_run_that_is_cut_off_keeps_the_old_file_and_a_whole_one_replaces_it() {
    let checkout = measurable();
    let old = checkout.read(RESULTS);
    checkout.write("book/src/die", "");
    let output = checkout.run(&["measure", "alpha"]);
    assert!(!output.status.success());
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        &["pass 3 of 3", "keeps its old results"],
    );
    assert_eq!(checkout.read(RESULTS), old);

    std::fs::remove_file(checkout.path("book/src/die")).unwrap();
    let other_chapter = checkout.read("benches/results/beta.json");
    let output = checkout.run(&["measure", "alpha"]);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    assert_has(
        &checkout.read(RESULTS),
        &[
            "\"ns\": 124.5",
            "\"low\": 119.0",
            "\"high\": 130.0",
            "\"rustc\": \"rustc 1.",
            "\"bevy\": \"0.19.1\"",
            "-C opt-level=3",
        ],
    );
    assert_has(&checkout.content(), &["124", "with AVX-512"]);
    assert_eq!(checkout.read("benches/results/beta.json"), other_chapter);

    checkout.write("book/src/noisy", "");
    assert!(checkout.run(&["measure", "alpha"]).status.success());
    assert_has(&checkout.read(RESULTS), &["\"ns\": 40.0"]);
}

#[test]
fn a_wrong_name_lists_the_right_ones() {
    let output = Checkout::new().run(&["measure", "alpah"]);
    assert!(!output.status.success());
    assert_has(
        &String::from_utf8_lossy(&output.stderr),
        &["`alpah`", "use one of alpha, beta"],
    );
}
