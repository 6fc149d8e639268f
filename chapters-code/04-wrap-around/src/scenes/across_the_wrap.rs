//! A reader that keeps running while the counter goes round.

use bevy::prelude::*;
use harness::{advance_ticks, fast_forward};

use crate::{
    compare::compare,
    deadlines::{LAP, SCAN, TOO_OLD, hours},
    readers::report_as,
    skirmish::Skirmish,
};

pub fn deadlines() {
    let row = |[ticks, rate, scan, lost, wrap]: [String; 5]| {
        info!("{ticks:>6}{rate:>7}{scan:>9}{lost:>9}{wrap:>9}");
    };
    row(["ticks", "frames", "first", "change", "the"].map(Into::into));
    row(["/frame", "/s", "scan", "lost", "wrap"].map(Into::into));
    let games = [
        (100, 30),
        (500, 60),
        (1_000, 144),
        (10_000, 60),
        (500, 5_000),
    ];
    for (per_frame, rate) in games {
        let [scan, lost, wrap] =
            [SCAN, TOO_OLD, LAP].map(|ticks| match hours(ticks, per_frame, rate) {
                hours if hours < 1.0 => format!("{:.0} min", hours * 60.0),
                hours if hours < 48.0 => format!("{hours:.1} h"),
                hours => format!("{:.0} days", hours / 24.0),
            });
        row([per_frame.to_string(), rate.to_string(), scan, lost, wrap]);
    }
}

/// Three frames of 100 ticks. The counter wraps in the second.
pub fn greater_or_newer() {
    let mut game = Skirmish::default();
    let reader = game.world.register_system(compare);
    fast_forward(&mut game.world, LAP - 151);
    // The first run sees everything, and would only crowd the log.
    harness::capture(|| game.world.run_system(reader).unwrap());

    for victim in [Some(game.knight), Some(game.goblin), None] {
        advance_ticks(&mut game.world, 90);
        if let Some(unit) = victim {
            game.hit(unit);
        }
        advance_ticks(&mut game.world, 9);
        game.world.run_system(reader).unwrap();
    }
}

pub fn lap_without_scans() {
    quiet_lap(|world| advance_ticks(world, 1_000_000_000));
}

pub fn lap_with_scans() {
    quiet_lap(|world| fast_forward(world, 1_000_000_000));
}

/// Nobody is hit, and the reader runs after every billion ticks.
fn quiet_lap(pass_a_billion: fn(&mut World)) {
    let world = &mut Skirmish::default().world;
    let reader = world.register_system(report_as);
    world.run_system_with(reader, "first run").unwrap();
    for when in [
        "1 billion:",
        "2 billion:",
        "3 billion:",
        "4 billion:",
        "5 billion:",
    ] {
        pass_a_billion(world);
        world.run_system_with(reader, when).unwrap();
    }
}
