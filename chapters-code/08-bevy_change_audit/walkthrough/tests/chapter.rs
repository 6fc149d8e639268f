//! The audit on `DefaultPlugins`. One test binary, because each one links Bevy again.

use audit_walkthrough::{
    game::{self, Fixes},
    scenes::walkthrough,
};
use bevy::prelude::*;
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin, Fault};
use harness::snapshot;
use real_engine::prices::{ONE_WRITE, PRICE_LIST, Scene, Writer};

fn play(app: &mut App, frames: u32) -> &ChangeAudit {
    (0..frames).for_each(|_| app.update());
    app.world().resource()
}

#[test]
fn one_line_finds_all_five_faults_and_no_honest_writer() {
    let log = snapshot!(walkthrough::audited);
    assert_eq!(log.count("~300  redundant  Text       `roster::update`"), 1);
    let table = log.lines().collect::<String>();
    assert_eq!(table.matches("redundant").count(), 5);
    assert!(!table.contains("ride") && !table.contains("loose_arrow"));
    assert!(log.to_string().lines().all(|line| line.len() <= 72));
}

// ANCHOR: test
#[test]
fn the_displays_make_no_false_changes() {
    let mut app = game::app();
    app.insert_resource(Fixes::DISPLAYS)
        .add_plugins(ChangeAuditPlugin::all().ignore("army"));
    no_gpu::start(&mut app);
    for _ in 0..10 {
        app.update();
    }
    app.world().resource::<ChangeAudit>().assert_no_redundant();
}
// ANCHOR_END: test

#[test]
fn bevys_deliberate_bypass_of_view_visibility_is_left_out() {
    let mut app = no_gpu::app();
    app.add_plugins(ChangeAuditPlugin::<ViewVisibility>::default());
    app.world_mut()
        .spawn(Sprite::from_color(Color::WHITE, Vec2::ONE));
    no_gpu::start(&mut app);
    let audit = play(&mut app, 1);
    audit.assert_no_silent();
    assert!(audit.to_string().starts_with("no findings\nLeft out: "));
}

/// The one finding about a scene's equal write. Its guarded write must have none.
fn verdict(scene: &Scene) -> Fault {
    let mut app = scene.app(5);
    app.add_plugins(ChangeAuditPlugin::all());
    no_gpu::start(app.insert_resource(Writer::Guarded));
    assert_eq!(play(&mut app, 12).findings().count(), 0, "{}", scene.name);
    let findings = play(app.insert_resource(Writer::Equal), 14).findings();
    let [finding] = Vec::from_iter(findings).try_into().expect(scene.name);
    assert!(finding.system().unwrap().contains("unguarded"), "{finding}");
    finding.fault
}

#[test]
fn a_real_material_is_compared() {
    let scene = PRICE_LIST.iter().find(|it| it.name == "ColorMaterial");
    assert_eq!(verdict(scene.unwrap()), Fault::Redundant);
}

#[test]
#[ignore = "starts the engine for each scene: run with `--ignored`"]
fn every_write_of_the_price_list_is_found_and_three_assets_get_no_verdict() {
    for scene in PRICE_LIST.iter().chain(ONE_WRITE) {
        let last_word = scene.name.rsplit(' ').next().unwrap();
        let expected = match last_word {
            "Mesh" | "Image" | "StandardMaterial" => Fault::Uncompared,
            _ => Fault::Redundant,
        };
        assert_eq!(verdict(scene), expected, "{}", scene.name);
    }
}
