//! A checkout with two exercises, each solved by answering 42.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::TempDir;

pub const FIRST: &str = "chapters-code/workshop/tests/first-steps.rs";
pub const SECOND: &str = "chapters-code/workshop/tests/second-wind.rs";

const CHECKS: &str = r#"
pub fn print_log() {}
pub mod first_steps {
    pub fn check(answer: fn() -> u32) -> Result<(), String> {
        match answer() { 42 => Ok(()), other => Err(format!("{other} is wrong")) }
    }
}
pub use first_steps as second_wind;
"#;

pub const MANIFEST: &str = "chapters-code/workshop/exercises/exercises.toml";

/// An exercise's entry in the manifest, as Windows saves it.
pub fn entry(name: &str) -> String {
    format!(
        "[[exercise]]\r\nname = '{name}'\r\ntitle = 'A title'\r\nminutes = 5\r\n\
         hints = ['A nudge.', 'A shove.']\r\n"
    )
}

pub fn manifest(name: &str, dependencies: &str) -> String {
    format!(
        "[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2024'\n\
         [dependencies]\n{dependencies}\n"
    )
}

/// A learner's file for `first-steps`.
pub fn answering(body: &str) -> String {
    format!(
        "fn answer() -> u32 {{ {body} }}\nworkshop::check!(exercises::first_steps, answer);\n"
    )
}

pub struct Checkout {
    pub root: PathBuf,
    pub outside: TempDir,
}

impl Checkout {
    pub fn new() -> Self {
        let outside = TempDir::with_prefix("a workshop ").unwrap();
        let checkout = Self {
            root: outside.path().join("checkout"),
            outside,
        };
        let checks = "exercises.path = 'exercises'";
        for (path, text) in [
            (
                "Cargo.toml",
                "[workspace]\nresolver = '3'\nmembers = ['chapters-code/*']",
            ),
            (
                "chapters-code/workshop/exercises/Cargo.toml",
                &manifest("exercises", ""),
            ),
            ("chapters-code/workshop/exercises/src/lib.rs", CHECKS),
            (
                "chapters-code/workshop/Cargo.toml",
                &manifest("workshop", checks),
            ),
            (
                "chapters-code/workshop/src/lib.rs",
                include_str!("../../../src/lib.rs"),
            ),
        ] {
            checkout.write(path, text);
        }
        let names = ["first-steps", "second-wind"];
        checkout.write(MANIFEST, &format!("\u{feff}{}", names.map(entry).concat()));
        for name in names {
            let folder = format!("chapters-code/workshop/exercises/{name}");
            let file =
                |body| answering(body).replace("first_steps", &name.replace('-', "_"));
            checkout.write(&format!("{folder}/starter.rs"), &file("0"));
            let solution = format!("// ANCHOR: fix\n{}// ANCHOR_END: fix\n", file("42"));
            checkout.write(&format!("{folder}/solution.rs"), &solution);
            checkout.write(&format!("book/src/workshop/{name}.md"), "The task.");
        }
        checkout
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// The runner, started below the root and with its builds outside the checkout.
    pub fn command(&self, arguments: &str) -> Command {
        let mut runner = Command::new(env!("CARGO_BIN_EXE_workshop-runner"));
        runner
            .args(arguments.split_whitespace())
            .current_dir(self.root.join(Path::new("book/src")))
            .env("CARGO_TARGET_DIR", self.outside.path().join("builds"))
            .env("NO_COLOR", "1")
            .env_remove("CARGO_TERM_COLOR")
            .stdin(Stdio::null());
        runner
    }

    /// What the runner prints on standard output as it succeeds.
    #[track_caller]
    pub fn succeeds(&self, arguments: &str) -> String {
        let (succeeded, output, errors) = run(&mut self.command(arguments));
        assert!(succeeded, "{output}{errors}");
        output
    }

    /// Asserts that the runner fails and says `words`. Returns all that it printed.
    #[track_caller]
    pub fn fails(&self, arguments: &str, words: &str) -> String {
        let (succeeded, output, errors) = run(&mut self.command(arguments));
        let printed = errors + &output;
        assert!(!succeeded && printed.contains(words), "{printed}");
        printed
    }

    /// The state column of `list`.
    pub fn states(&self) -> Vec<String> {
        let state = |line: &str| line.split("  ").nth(1).unwrap().to_owned();
        self.succeeds("list").lines().map(state).collect()
    }
}

pub fn run(command: &mut Command) -> (bool, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.success(),
        text(output.stdout),
        text(output.stderr),
    )
}
