//! A checkout with two chapters, `alpha` and `beta`.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};

use book_builder::{Workspace, fingerprint};
use serde_json::json;
use tempfile::TempDir;

pub const CODE: &str = "chapters-code/alpha/src/lib.rs";
pub const RESULTS: &str = "benches/results/alpha.json";
pub const SNAPSHOT: &str = "chapters-code/alpha/tests/snapshots/bars.hit.snap";

pub struct Checkout(TempDir);

impl Checkout {
    pub fn new() -> Self {
        let checkout = Self(TempDir::with_prefix("a book ").unwrap());
        let settings = include_str!("../../../../book.toml").lines();
        let settings: Vec<_> = settings
            .take_while(|line| *line != "[output.html]")
            .collect();
        checkout.write(
            "book.toml",
            &(settings.join("\n") + "\n[output.html.search]\nenable = false\n"),
        );
        checkout.write("Cargo.toml", "[workspace]\nmembers = []\n");
        checkout.write(
            "Cargo.lock",
            r#"package = [
                { name = "alpha", version = "0.1.0", dependencies = ["bevy", "insta"] },
                { name = "beta", version = "0.1.0", dependencies = ["bevy"] },
                { name = "bevy", version = "0.19.1" },
                { name = "insta", version = "1.49.0" },
            ]"#,
        );
        checkout.write(
            "book/src/SUMMARY.md",
            "- [Page](alpha/page.md)\n- [Other](other.md)\n",
        );
        checkout.write(
            "book/src/other.md",
            "# Other\n\n## Use `Changed<T>`, then\n\n## Twice\n\n## Twice\n",
        );
        checkout.write("benches/Cargo.toml", "[package]\nname = \"benches\"\n");
        checkout.write("benches/src/lib.rs", "");
        checkout.write(
            "chapters-code/alpha/examples/bars.rs",
            "fn main() { play!(hit); }",
        );
        checkout.write(
            SNAPSHOT,
            "---\nsource: tests/bars.rs\n---\nframe 1  Changed<T> {{#bevy}}\n```\n",
        );
        for name in ["alpha", "beta"] {
            checkout.write(
                &format!("chapters-code/{name}/Cargo.toml"),
                &format!(
                    "[package]\nname = \"{name}\"\n[dependencies]\nbevy = \"0.19\"\n"
                ),
            );
            checkout.write(
                &format!("chapters-code/{name}/src/lib.rs"),
                "mod outer {\n    // ANCHOR: bar\n    /// Sets a bar.\n    fn bar(_: Query<&Health>) {\n        \
                 // ANCHOR: inner\n        work(1);\n        // ANCHOR_END: inner\n    }\n    \
                 // ANCHOR_END: bar\n}\n",
            );
            checkout.write(&format!("benches/benches/{name}/main.rs"), "fn main() {}");
            checkout.store_results(name);
        }
        checkout
    }

    /// Results in format 1, which every later release must still read.
    pub fn store_results(&self, package: &str) {
        let benchmark = |id: &str, ns: f64| json!({ "id": id, "ns": ns, "low": ns * 0.99, "high": ns * 1.02 });
        let results = json!({
            "format": 1, "cpu": "Test CPU", "threads": 2, "platform": "x86_64 linux",
            "rustc": "rustc 1.95.0", "bevy": "0.19.1", "flags": "-C opt-level=3",
            "fingerprint": fingerprint(&Workspace::load(self.0.path()).unwrap(), package).unwrap(),
            "benchmarks": [
                benchmark("scan/Changed<T>/1000", 1_500.0),
                benchmark("scan/No filter/1000", 6_000.0),
                benchmark("scan/Changed<T>/100000", 500_000.0),
                benchmark("scan/No filter/100000", 505_000.0),
                benchmark("1000/Dirty list/1%", 20_000.0),
                benchmark("1000/Marker/1%", 50_000.0),
            ],
        });
        self.write(
            &format!("benches/results/{package}.json"),
            &format!("{results:#}"),
        );
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    pub fn replace(&self, file: &str, from: &str, to: &str) {
        let text = self.read(file);
        assert!(text.contains(from), "{file} has no {from}");
        self.write(file, &text.replace(from, to));
    }

    /// Runs `cargo book` from a subfolder.
    pub fn run(&self, arguments: &[&str]) -> Output {
        Command::new(env!("CARGO_BIN_EXE_book-builder"))
            .args(arguments)
            .current_dir(self.path("book/src"))
            .env("CARGO_TARGET_DIR", self.path("target"))
            .output()
            .unwrap()
    }

    /// Builds a page that has `body` on its third line, and returns its HTML or the error.
    pub fn build(&self, body: &str) -> Result<String, String> {
        self.write("book/src/alpha/page.md", &format!("# Page\n\n{body}\n"));
        let output = self.run(&[]);
        match output.status.success() {
            true => Ok(self.content()),
            false => Err(String::from_utf8(output.stderr).unwrap()),
        }
    }

    pub fn content(&self) -> String {
        let html = self.read("target/book/alpha/page.html");
        html[html.find("<main>").unwrap()..html.find("</main>").unwrap()].to_owned()
    }

    /// Asserts that the build fails on that line, with each of `words`.
    #[track_caller]
    pub fn rejects(&self, body: &str, words: &[&str]) {
        let error = self.build(body).expect_err("the build should fail");
        assert_has(&error, &["book/src/alpha/page.md:3: "]);
        assert_has(&error, words);
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
