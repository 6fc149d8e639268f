//! Whose findings are shown, and under what names.

use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use harness::{RunFrames, capture};

use crate::game::{Health, NOTHING, audit, game_with, touch, verdicts};

/// Three frames of `touch`, under each of `names`.
fn play(plugin: ChangeAuditPlugin, names: &[&'static str]) -> App {
    let (mut app, _) = game_with(plugin);
    for &name in names {
        app.add_systems(Update, IntoSystem::into_system(touch).with_name(name));
    }
    app.run_frames(3);
    app
}

#[test]
fn a_path_is_as_short_as_it_can_be_without_meaning_another_system() {
    let (mut app, _) = game_with(ChangeAuditPlugin::all());
    let honest = IntoSystem::into_system(|| {}).with_name("game::player::update");
    let guilty = ["game::enemy::update", "game::enemy::spawn"];
    let [update, spawn] = guilty.map(|it| IntoSystem::into_system(touch).with_name(it));
    app.add_systems(Update, (honest, update, spawn))
        .run_frames(3);
    let table = audit(&app).to_string();
    assert!(
        table.contains("`enemy::update`") && table.contains("`spawn`"),
        "{table}"
    );
}

const WRITERS: [&str; 4] = [
    "bevy_ui::layout<game::Panel>",
    "Pipe(bevy_ui::a<u8, u8>, bevy_text::b)",
    "Pipe(bevy_ui::a, game::b)",
    "bevy_rapier2d::writeback",
];

#[test]
fn bevys_writers_are_counted_in_one_line_and_third_parties_stay_in() {
    let app = play(ChangeAuditPlugin::all(), &WRITERS);
    let expected = ["redundant Health Pipe(a, b)", "redundant Health writeback"];
    assert_eq!(verdicts(&app), expected);
    assert!(audit(&app).to_string().contains("Left out: "));

    let app = play(ChangeAuditPlugin::all().include_bevy(), &WRITERS);
    assert_eq!(
        verdicts(&app)
            .iter()
            .filter(|it| it.contains("Health"))
            .count(),
        4
    );
}

#[test]
fn what_is_ignored_is_neither_logged_nor_asserted() {
    let all = ChangeAuditPlugin::all;
    for plugin in [
        all().ignore_type::<Health>(),
        all().ignore_system(touch),
        all().ignore("touch"),
        all().ignore("chapter::game"),
        all().ignore("Health"),
    ] {
        let log = capture(|| {
            let (mut app, _) = game_with(plugin);
            app.add_systems(Update, touch).run_frames(3);
            assert_eq!(verdicts(&app), NOTHING);
            audit(&app).assert_no_redundant();
        });
        assert_eq!(log.lines().count(), 0);
    }
}

#[test]
fn ignoring_a_system_leaves_its_namesakes_in() {
    let names = [
        "chapter::game::touch",
        "Pipe(chapter::game::aim, chapter::game::touch)",
        "chapter::game::touch::screen",
        "mods::chapter::game::touch",
    ];
    let app = play(ChangeAuditPlugin::all().ignore_system(touch), &names);
    let findings = audit(&app).findings();
    let mut blamed: Vec<_> = findings.map(|it| it.system().unwrap().to_owned()).collect();
    blamed.sort();
    assert_eq!(blamed, names[2..]);
}

#[test]
fn ignoring_takes_whole_names_and_not_type_arguments() {
    let plugin = ChangeAuditPlugin::all()
        .ignore("game::heal")
        .ignore("game::Boss");
    let app = play(
        plugin,
        &["game::heal", "game::heal_all", "game::hurt<game::Boss>"],
    );
    let expected = ["redundant Health heal_all", "redundant Health hurt<Boss>"];
    assert_eq!(verdicts(&app), expected);
}

#[test]
fn the_advice_suits_the_type() {
    #[derive(Resource, Clone, PartialEq)]
    struct Score(u32);

    fn rename(mut name: Single<&mut Name>, mut commands: Commands) {
        name.set("Bo");
        commands.insert_resource(Score(0));
    }
    let (mut app, _) = game_with(ChangeAuditPlugin::all());
    app.world_mut().spawn(Name::new("Bo"));
    app.add_plugins(ChangeAuditPlugin::<Score>::default())
        .register_type::<Name>()
        .add_systems(Update, (touch, rename));
    let table = audit(app.run_frames(3)).to_string();
    for advice in [
        "`Health`: compare first, or use `PartialEq` and `set_if_neq`",
        "`Name`: compare the field first",
        "`Score`: use `insert_resource_if_neq`",
    ] {
        assert!(table.contains(advice), "{table}");
    }
}
