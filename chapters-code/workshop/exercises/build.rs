//! Declares a module for each exercise of `exercises.toml`, so that no list is kept twice.

use std::{env, fs, path::Path};

use toml_edit::Document;

fn main() {
    // `engine/` runs this script too, for the exercises that need the renderer.
    let package = env::var("CARGO_MANIFEST_DIR").unwrap();
    let is_engine = env::var("CARGO_PKG_NAME").unwrap() == "engine-exercises";
    let package = Path::new(&package);
    let root = if is_engine {
        package.parent().unwrap()
    } else {
        package
    };
    let manifest = root.join("exercises.toml");
    println!("cargo::rerun-if-changed={}", manifest.display());
    let text = fs::read_to_string(manifest).expect("exercises.toml should be readable");
    let manifest = match Document::parse(text) {
        Ok(manifest) => manifest,
        Err(error) => panic!("exercises.toml has a mistake in it\n{error}"),
    };

    let (mut checks, mut gradings) = (String::new(), String::new());
    let exercises = manifest
        .get("exercise")
        .and_then(|it| it.as_array_of_tables());
    for exercise in exercises.into_iter().flatten() {
        let feature = exercise.get("feature").and_then(|it| it.as_str());
        if (feature == Some("engine")) != is_engine {
            continue;
        }
        let name = exercise.get("name").and_then(|it| it.as_str());
        let name = name.expect("each entry of exercises.toml should have a `name`");
        let (folder, module) = (root.join(name), name.replace('-', "_"));
        // A check with a manifest of its own is a crate already.
        if !folder.join("Cargo.toml").exists() {
            checks += &format!(
                "#[path = {:?}] pub mod {module};\n",
                folder.join("check.rs")
            );
        }
        gradings += &format!("#[path = {:?}] mod {module};\n", folder.join("grading.rs"));
    }
    let out = env::var("OUT_DIR").unwrap();
    fs::write(Path::new(&out).join("checks.rs"), checks).unwrap();
    fs::write(Path::new(&out).join("gradings.rs"), gradings).unwrap();
}
