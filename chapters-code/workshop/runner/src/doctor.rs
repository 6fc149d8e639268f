//! Everything that can be done the evening before.

use std::process::Command;

use anstream::println;
use anyhow::{Context, Result, ensure};

use crate::{cargo, exercise::DESK, workshop::Workshop};

pub fn doctor(workshop: &Workshop) -> Result<()> {
    // Cargo compares this with the manifests' `rust-version` when it builds.
    println!("{}", version(cargo::command()).context(cargo::MISSING)?);
    match version(Command::new("rust-analyzer")) {
        Some(version) => println!("{version}"),
        None => {
            println!("rust-analyzer is not on the path. Your editor may have its own.")
        }
    }

    tempfile::tempfile_in(workshop.root.join(DESK)).with_context(|| {
        format!("cannot write in {DESK}; copy the checkout to a folder of your own")
    })?;
    for exercise in &workshop.exercises {
        exercise.solution()?;
    }

    println!("Building Bevy and the checks. The first time takes a few minutes.");
    build(None)?;
    let mut built = Vec::new();
    for feature in workshop
        .exercises
        .iter()
        .filter_map(|it| it.feature.as_deref())
    {
        if !built.contains(&feature) {
            let needy = workshop.exercises.iter();
            let needy = needy.filter(|it| it.feature.as_deref() == Some(feature));
            let names: Vec<_> = needy.map(|it| &*it.name).collect();
            println!("Building more of Bevy, for {} alone.", names.join(" and "));
            build(Some(feature))?;
            built.push(feature);
        }
    }
    println!(
        "Ready: {} exercises, which now need no network. Begin with `cargo workshop`.",
        workshop.exercises.len()
    );
    Ok(())
}

fn build(feature: Option<&str>) -> Result<()> {
    let built = cargo::build(feature).status().context(cargo::MISSING)?;
    ensure!(
        built.success(),
        "the build failed; read Cargo's error above, and run `rustup update` if it asks \
         for a newer Rust"
    );
    Ok(())
}

fn version(mut tool: Command) -> Option<String> {
    let output = tool.arg("--version").output().ok()?;
    let version = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    output.status.success().then_some(version)
}
