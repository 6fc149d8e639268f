//! What the library leaves in a game that is built without it.

#![expect(unexpected_cfgs, reason = "the feature is the game's")]

use std::{fs, path::Path, process::Command};

use bevy::prelude::*;

#[expect(dead_code, unused_variables, reason = "the game's code, for the book")]
fn add_audit(app: &mut App) {
    // ANCHOR: optional
    #[cfg(feature = "bevy_change_audit")]
    app.add_plugins(bevy_change_audit::ChangeAuditPlugin::all());
    // ANCHOR_END: optional
}

#[test]
#[ignore = "runs Cargo: run with `--ignored`"]
fn as_an_optional_dependency_it_leaves_bevys_debug_feature_off() {
    let library = Path::new(env!("CARGO_MANIFEST_DIR"));
    let game = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shipped-game");
    fs::create_dir_all(game.join("src")).unwrap();
    fs::write(game.join("src/lib.rs"), "").unwrap();
    fs::copy(library.join("../../Cargo.lock"), game.join("Cargo.lock")).unwrap();
    let manifest = format!(
        r#"[workspace]
        [package]
        name = "game"
        [dependencies]
        bevy = {{ version = "0.19", default-features = false, features = ["std"] }}
        bevy_change_audit = {{ path = {library:?}, optional = true }}"#
    );
    fs::write(game.join("Cargo.toml"), manifest).unwrap();

    let has_debug = |features: &str| {
        let mut tree = Command::new(env!("CARGO"));
        tree.args(["tree", "--edges", "features", "--features", features]);
        let output = tree.current_dir(&game).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8_lossy(&output.stdout).contains(r#"feature "debug""#)
    };
    assert!(has_debug("bevy_change_audit"));
    assert!(!has_debug(""));
}
