//! The inline programs run, and the programs said not to compile fail as they say.

use std::{env, fs, process::Command};

include!(concat!(env!("OUT_DIR"), "/skeptic-tests.rs"));

#[test]
fn no_rust_block_is_left_out() {
    let mut pages = skeptic::markdown_files_of_directory("../src");
    pages.push("../../README.md".into());
    for page in pages {
        for line in fs::read_to_string(&page).unwrap().lines() {
            let info = line.trim_start_matches([' ', '>']);
            let language = info.trim_start_matches(['`', '~']).trim();
            let is_fence = info.starts_with("```") || info.starts_with("~~~");
            assert!(
                !is_fence
                    || language == "rust"
                    || !["rs", "rust"].iter().any(|it| language.starts_with(it)),
                "{}: `{info}` would not be run; open the block with a plain `rust`",
                page.display()
            );
        }
    }
}

/// Each file's first line is `// error[CODE]: words of the message`.
#[test]
fn each_program_in_compile_fail_gives_its_error() {
    // skeptic prints the compiler's errors and does not return them, so each
    // program is compiled by a child process that runs this same test.
    if let Ok(program) = env::var("COMPILE_FAIL_PROGRAM") {
        let root = env!("CARGO_MANIFEST_DIR");
        return skeptic::rt::compile_test(
            root,
            env!("OUT_DIR"),
            env!("TARGET"),
            &program,
        );
    }
    for file in fs::read_dir("compile-fail").unwrap() {
        let path = file.unwrap().path();
        let source = fs::read_to_string(&path).unwrap();
        let (expected, program) = source
            .trim_start_matches('\u{feff}')
            .split_once('\n')
            .unwrap();
        let (code, words) = expected
            .trim()
            .trim_start_matches("// ")
            .split_once(": ")
            .unwrap();

        let child = Command::new(env::current_exe().unwrap())
            .args([
                "each_program_in_compile_fail_gives_its_error",
                "--nocapture",
            ])
            .env("COMPILE_FAIL_PROGRAM", program)
            .output()
            .unwrap();
        let stderr = String::from_utf8_lossy(&child.stderr);
        let errors: Vec<_> = stderr
            .lines()
            .filter(|line| line.starts_with("error["))
            .collect();
        assert!(
            errors.iter().all(|error| error.starts_with(code))
                && errors.iter().any(|error| error.contains(words)),
            "{} should fail with {code}: {words}\n{stderr}",
            path.display()
        );
    }
}
