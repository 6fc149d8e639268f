//! The inline programs run, and the programs said not to compile fail as they say.

use std::{env, fs, panic, path::Path, process::Command};

mod compiler;
mod pages;

include!(concat!(env!("OUT_DIR"), "/skeptic-tests.rs"));

#[test]
fn no_rust_block_is_left_out() {
    for page in pages::all() {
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

#[test]
fn programs_are_compiled_as_edition_2024() {
    // Only that edition has let chains.
    compiler::check("fn main() { if let Some(n) = Some(1) && n > 0 {} }");
}

/// Windows refuses a command of more than 32,767 characters.
#[test]
fn the_compilers_command_is_short_enough_for_windows() {
    // A failure is the only place where skeptic shows its command.
    let failure = panic::catch_unwind(|| compiler::run("no program")).unwrap_err();
    let command = failure.downcast_ref::<String>().unwrap();
    assert!(command.contains("\"--extern\" \"bevy="), "{command}");

    let target = Path::new(env!("OUT_DIR")).ancestors().nth(4).unwrap();
    let quoted = format!("{target:?}");
    let on_windows = command.replace(quoted.trim_matches('"'), &"x".repeat(70));
    assert_ne!(&on_windows, command);
    assert!(on_windows.len() < 24_000, "{} characters", on_windows.len());
}

#[test]
fn the_readme_shows_the_audits_real_table() {
    let read = |path| fs::read_to_string(path).unwrap().replace('\r', "");
    let readme = read("../../README.md");
    let table = readme.split("```").find_map(|it| it.strip_prefix("text\n"));
    let log = read(
        "../../chapters-code/08-bevy_change_audit/walkthrough/tests/snapshots/walkthrough.audited.snap",
    );
    assert!(log.contains(table.unwrap()));
}

/// zsh and `cmd` pass a `# comment` to the command as arguments.
#[test]
fn no_command_carries_a_comment() {
    let libraries = fs::read_dir("../../chapters-code").unwrap();
    let readmes = libraries.map(|it| it.unwrap().path().join("README.md"));
    let others =
        readmes.chain(["../../CONTRIBUTING.md", "../../CHANGELOG.md"].map(Into::into));
    for page in pages::all()
        .into_iter()
        .chain(others.filter(|it| it.is_file()))
    {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```").filter(|it| it.starts_with("sh")) {
            let has_comment = block.split_whitespace().any(|word| word.starts_with('#'));
            assert!(
                !has_comment,
                "{}: move the comment out of\n{block}",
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
        return compiler::check(&program);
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
