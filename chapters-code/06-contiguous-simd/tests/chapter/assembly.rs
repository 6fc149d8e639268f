//! Asks the compiler which instructions it picks for three loops.

use std::{collections::BTreeSet, env, process::Command};

const LOOPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/assembly/loops.rs");

/// The instructions that add floats, by how many floats their registers hold.
fn addition(line: &str) -> Option<(usize, &'static str)> {
    match line.split_whitespace().next()? {
        "addss" => Some((1, "addss")),
        "vaddss" => Some((1, "vaddss")),
        "addps" => Some((4, "addps")),
        "vaddps" if line.contains("ymm") => Some((8, "vaddps")),
        "vaddps" => Some((4, "vaddps")),
        _ => None,
    }
}

fn compile(cpu: &str) -> String {
    let output = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2024", "--crate-type=lib", "-Copt-level=3"])
        .args(["--emit=asm=-", &format!("-Ctarget-cpu={cpu}"), LOOPS])
        .output()
        .expect("rustc is on the PATH");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// The kinds of addition in the block of `function` that adds the most floats.
/// That is its main loop; the others mop up the last few rows. Unrolling and
/// registers change with the compiler's version, so they are left out.
fn main_loop(assembly: &str, function: &str) -> String {
    let is_label = |line: &&str| line.ends_with(':');
    let is_function = |line: &&str| is_label(line) && line.starts_with('_');
    let body: Vec<_> = assembly
        .lines()
        .skip_while(|line| !(is_function(line) && line.contains(function)))
        .skip(1)
        .take_while(|line| !is_function(line))
        .collect();
    let additions = body
        .split(is_label)
        .map(|block| block.iter().filter_map(|line| addition(line)).collect())
        .max_by_key(|block: &Vec<_>| {
            block.iter().map(|(floats, _)| floats).sum::<usize>()
        })
        .unwrap();
    let kinds: Vec<_> = BTreeSet::from_iter(additions)
        .iter()
        .map(|(floats, name)| format!("{name} ({floats})"))
        .collect();
    kinds.join(", ")
}

#[test]
fn flat_slices_are_vectorised_in_any_build_and_a_sum_in_none() {
    let builds = [
        ("default", compile("x86-64")),
        ("AVX2", compile("x86-64-v3")),
    ];
    let mut report = format!("{:10}{:9}additions (width)\n", "loop", "build");
    for function in ["add_vec3", "add_f32", "sum_f32"] {
        for (build, assembly) in &builds {
            report +=
                &format!("{function:10}{build:9}{}\n", main_loop(assembly, function));
        }
    }
    harness::snapshot!("assembly", report);

    let [(_, default), (_, avx2)] = &builds;
    assert!(main_loop(default, "add_vec3").contains("addss"));
    assert_eq!(main_loop(default, "add_f32"), "addps (4)");
    assert_eq!(main_loop(avx2, "add_f32"), "vaddps (8)");
    assert_eq!(main_loop(avx2, "sum_f32"), "vaddss (1)");
}
