//! What the book's pages say of the manifest, the checks and the examples.

use std::{fs, path::Path};

use bevy::{ecs::entity::EntityHashSet, prelude::*};
use exercises::game::{FULL_HEALTH, Health};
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
    assert!(checked >= 16);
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

#[test]
fn a_failure_in_a_random_game_is_cut_down_to_its_cause() {
    let verdict =
        exercises::false_change::check(|app| _ = app.add_systems(Update, heal_once));
    let message =
        crate::macros::fails_with(verdict, "Before frame 2, unit 0 took a hit of 1.");
    assert_eq!(message.matches("Before frame").count(), 2);
    harness::snapshot!("smallest-game", message);
}

fn heal_once(units: Query<(Entity, &mut Health)>, mut healed: Local<EntityHashSet>) {
    for (unit, mut health) in units {
        if health.0 == FULL_HEALTH {
            healed.insert(unit);
        } else if !healed.contains(&unit) {
            health.0 += 1;
        }
    }
}

#[test]
fn each_demonstration_plays_a_scene_that_exists() {
    let chapters = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let page =
        fs::read_to_string(chapters.join("../book/src/workshop/teaching.md")).unwrap();
    let commands = page.split("--example ").skip(1);
    let commands = commands.filter_map(|it| it.split('`').next()?.split_once(" -- "));
    let scenes: Vec<_> = commands.collect();
    assert!(scenes.len() >= 6);
    for (example, scene) in scenes {
        let log = format!("tests/snapshots/{example}.{scene}.snap");
        let mut folders = fs::read_dir(&chapters).unwrap();
        let exists = folders.any(|it| it.unwrap().path().join(&log).is_file());
        assert!(exists, "the example {example} has no scene {scene}");
    }
}
