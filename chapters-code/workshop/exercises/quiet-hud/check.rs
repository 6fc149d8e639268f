//! A HUD that is written on every frame, and so laid out on every frame.

use anyhow::ensure;
use bevy::prelude::*;
use exercises::{Verdict, game::FULL_HEALTH, playtest::count, script::Script};

use crate::stage::{Rules, Sight, Stage, Work};

/// On a `Text` that shows this unit's health.
#[derive(Component, Debug)]
pub struct HealthLabel(pub Entity);

/// On a `Node` whose width shows this unit's health.
#[derive(Component, Debug)]
pub struct HealthBar(pub Entity);

/// On the `Text` that shows [`BattleTime`].
#[derive(Component, Debug)]
pub struct Clock;

/// The seconds since the battle began. It grows in every frame.
#[derive(Resource, Default, Debug)]
pub struct BattleTime(pub f32);

const BAR_HEIGHT: f32 = 8.0;

pub const RULES: Rules = Rules {
    set_up,
    story,
    random,
};

pub fn check(plugin: fn(&mut App)) -> Verdict {
    Stage::new(&RULES, plugin).grade()
}

fn set_up(world: &mut World) {
    world.init_resource::<BattleTime>();
    world.spawn((Clock, Text::default()));
}

fn story(stage: &mut Stage) -> Verdict {
    let army = stage.game.spawn_army(10, FULL_HEALTH, || ());
    let mut tally = Tally::default();
    for number in 1..=20 {
        match number {
            5 => stage.game.wound(army[2], 30),
            12 => stage.game.wound(army[7], 10),
            _ => {}
        }
        frame(stage, &mut tally)?;
    }
    tally.expect_no_waste(stage)
}

fn random(stage: &mut Stage, script: &mut Script) -> Verdict {
    let mut tally = Tally::default();
    for events in script.frames() {
        events
            .iter_mut()
            .for_each(|dice| stage.game.any_event(dice));
        frame(stage, &mut tally)?;
        tally.expect_no_waste(stage)?;
    }
    Ok(())
}

/// On a unit. Its label and its bar are its children, and so leave with it.
#[derive(Component, Clone, Copy)]
struct Row {
    label: Entity,
    bar: Entity,
}

fn frame(stage: &mut Stage, tally: &mut Tally) -> Verdict {
    let (units, played) = (stage.game.units(), stage.game.frame);
    let world = stage.game.world();
    let rows: Vec<_> = units.iter().map(|&unit| row(world, unit)).collect();
    let clock = world
        .query_filtered::<Entity, With<Clock>>()
        .single(world)?;
    let mut time = world.resource_mut::<BattleTime>();
    time.0 = (played + 1) as f32 / 8.0;
    let seconds = format!("{} s", time.0 as u32);
    stage.play_frame();

    stage.expect(
        stage.text::<Text>(clock, "clock", None, seconds),
        &mut tally.texts,
    )?;
    for (unit, Row { label, bar }) in units.into_iter().zip(rows) {
        let health = stage.game.army[&unit];
        let label =
            stage.text::<Text>(label, "label", Some(unit), format!("{health} HP"));
        stage.expect(label, &mut tally.texts)?;
        let bar = Sight {
            entity: bar,
            what: "bar, as Bevy laid it out,",
            unit: Some(unit),
            actual: stage
                .game
                .get(bar)
                .map(|it: &ComputedNode| it.size.to_array()),
            expected: [health as f32, BAR_HEIGHT],
            is_marked: stage.is_marked::<Node>(bar),
        };
        stage.expect(bar, &mut tally.nodes)?;
    }
    Ok(())
}

fn row(world: &mut World, unit: Entity) -> Row {
    if let Some(&row) = world.get(unit) {
        return row;
    }
    // Out of the flow, so that one's size never moves another.
    let node = |height| Node {
        position_type: PositionType::Absolute,
        height,
        ..default()
    };
    world.entity_mut(unit).insert(Node {
        width: px(200),
        ..node(px(30))
    });
    let label = (
        HealthLabel(unit),
        Text::default(),
        node(auto()),
        ChildOf(unit),
    );
    let bar = (HealthBar(unit), node(px(BAR_HEIGHT)), ChildOf(unit));
    let row = Row {
        label: world.spawn(label).id(),
        bar: world.spawn(bar).id(),
    };
    world.entity_mut(unit).insert(row);
    row
}

#[derive(Default)]
struct Tally {
    texts: Work,
    nodes: Work,
}

impl Tally {
    fn expect_no_waste(&self, stage: &Stage) -> Verdict {
        let Self { texts, nodes } = self;
        ensure!(
            texts.done == texts.needed && nodes.done == nodes.needed,
            "In {}, Bevy laid out {} where {} would do.\n\
             It took {} into its layout tree where {} would do.",
            count(stage.game.frame as usize, "frame"),
            count(texts.done, "text"),
            texts.needed,
            count(nodes.done, "bar"),
            nodes.needed
        );
        Ok(())
    }
}
