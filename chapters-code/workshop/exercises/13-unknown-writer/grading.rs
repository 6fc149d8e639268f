mod solution;
mod starter;

use bevy::prelude::*;
use bevy_change_audit::ChangeAuditPlugin;
use exercises::{game::Health, unknown_writer::*};

graded!(
    exercises::unknown_writer,
    "4 units arrived and then health changed 6 times"
);

cheat!(
    dropping_the_guilty_rule,
    (bleed, drink_potions, revive),
    "the knight has 35 health and should have 40"
);

#[test]
fn the_audit_names_one_rule_and_is_silent_once_it_is_mended() {
    let log = harness::capture(|| {
        let verdict = check(|app| {
            app.add_plugins(ChangeAuditPlugin::<Health>::default())
                .add_systems(Update, (bleed, drink_potions, eat_rations, revive).chain());
        });
        crate::fails_with(verdict, "Bars were drawn");
    });
    let named =
        ["bleed", "drink_potions", "eat_rations", "revive"].map(|it| log.count(it) > 0);
    assert_eq!(named, [false, false, true, false], "{log}");
    assert_eq!(
        harness::capture(|| solution::grade().unwrap())
            .lines()
            .count(),
        0
    );
}
