//! What the book's pages must agree on with the manifest and the folders.

use std::{fs, path::Path};

use toml_edit::Document;

const MANIFEST: &str = include_str!("../../exercises.toml");

#[test]
fn every_folder_is_in_the_manifest() {
    for entry in fs::read_dir(env!("CARGO_MANIFEST_DIR")).unwrap() {
        let folder = entry.unwrap().path();
        let name = folder.file_name().unwrap().to_str().unwrap();
        assert!(
            !folder.join("starter.rs").exists()
                || exercises().iter().any(|it| it[0] == name),
            "add an entry for {name} to exercises.toml"
        );
    }
}

#[test]
fn a_page_is_listed_under_its_title_and_folds_its_solution() {
    let pages = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../book/src");
    let summary = fs::read_to_string(pages.join("SUMMARY.md")).unwrap();
    let mut checked = 0;
    for [name, title] in exercises() {
        let Ok(page) = fs::read_to_string(pages.join(format!("workshop/{name}.md")))
        else {
            continue;
        };
        let link = format!("[{title}](workshop/{name}.md)");
        assert!(summary.contains(&link), "add {link} to SUMMARY.md");
        let (task, fold) = page.split_once("<details class=\"spoiler\">").expect(&name);
        for directive in ["exercise", "hints"] {
            let directive = format!("{{{{#{directive} {name}}}}}");
            assert!(task.contains(&directive), "{name}.md lacks {directive}");
        }
        let solution = format!("{name}/solution.rs");
        assert!(
            fold.contains(&solution) && !task.contains(&solution),
            "{name}"
        );
        checked += 1;
    }
    assert!(checked >= 14);
}

/// Each one's name and title.
fn exercises() -> Vec<[String; 2]> {
    let manifest = Document::parse(MANIFEST).unwrap();
    let entries = manifest["exercise"].as_array_of_tables().unwrap().iter();
    let fields = |entry: &toml_edit::Table| {
        ["name", "title"].map(|key| entry[key].as_str().unwrap().to_owned())
    };
    entries.map(fields).collect()
}
