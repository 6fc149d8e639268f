//! A small game on the whole engine, in which three systems mark for nothing.

use anyhow::ensure;
use bevy::{ecs::message::MessageCursor, prelude::*};
use exercises::{
    Verdict,
    game::{FULL_HEALTH, Health},
    playtest::count,
    script::Script,
};

use crate::stage::{Rules, Sight, Stage, Work};

/// How far a unit marches in a frame.
pub const PACE: f32 = 4.0;

/// Where a unit is marching to.
#[derive(Component, Default, Debug)]
pub struct Goal(pub Vec3);

/// On the `Text` that says how many units are standing.
#[derive(Component, Debug)]
pub struct Headcount;

#[derive(Component, Debug)]
pub struct Windmill;

/// Red for the badly hurt, and white for the rest.
pub fn colour_of(health: &Health) -> Color {
    match health.0 {
        ..50 => Color::srgb(1.0, 0.0, 0.0),
        _ => Color::WHITE,
    }
}

pub const RULES: Rules = Rules {
    set_up,
    story,
    random,
};

pub fn check(plugin: fn(&mut App)) -> Verdict {
    Stage::new(&RULES, plugin).grade()
}

fn set_up(world: &mut World) {
    world.spawn((Headcount, Text::default()));
    world.spawn((
        Windmill,
        Sprite::from_color(Color::WHITE, Vec2::splat(40.0)),
    ));
}

fn story(stage: &mut Stage) -> Verdict {
    let army = stage.game.spawn_army(10, FULL_HEALTH, Goal::default);
    let mut work = Work::default();
    for number in 1..=20 {
        match number {
            3 => {
                _ = stage
                    .game
                    .world()
                    .entity_mut(army[0])
                    .insert(Goal(Vec3::X * 20.0))
            }
            6 => stage.game.wound(army[2], 60),
            12 => stage.game.wound(army[7], FULL_HEALTH),
            // An audit reports as the game ends.
            20 => _ = stage.game.world().write_message(AppExit::Success),
            _ => {}
        }
        frame(stage, &mut work)?;
    }
    expect_no_waste(stage, &work)
}

fn random(stage: &mut Stage, script: &mut Script) -> Verdict {
    let mut work = Work::default();
    for events in script.frames() {
        let game = &mut stage.game;
        for dice in events {
            match dice.roll(7) {
                0 => game.recruit(dice, Goal::default),
                1 | 2 => game.strike(dice, |game, unit, damage| game.wound(unit, damage)),
                3 => game.cure(dice),
                4 => game.dismiss(dice),
                _ => {
                    let [x, y] = [(); 2].map(|()| dice.pick(&[0.0, 0.5, -10.0, 10.0]));
                    for unit in game.choose(dice, &format!("set out for ({x}, {y})")) {
                        game.world()
                            .entity_mut(unit)
                            .insert(Goal(Vec3::new(x, y, 0.0)));
                    }
                }
            }
        }
        frame(stage, &mut work)?;
        expect_no_waste(stage, &work)?;
    }
    Ok(())
}

/// On a unit: its tag, its material, and where the model has it.
#[derive(Component, Clone, Copy)]
struct Kit {
    tag: Entity,
    material: AssetId<ColorMaterial>,
    place: Vec3,
}

fn frame(stage: &mut Stage, work: &mut Work) -> Verdict {
    let units = stage.game.units();
    let world = stage.game.world();
    let kits: Vec<_> = units.iter().map(|&unit| advance(world, unit)).collect();
    let headcount = world
        .query_filtered::<Entity, With<Headcount>>()
        .single(world)?;
    let mut windmills = world.query_filtered::<(Entity, &Transform), With<Windmill>>();
    let (windmill, &sails) = windmills.single(world)?;
    let mut cursor: MessageCursor<AssetEvent<ColorMaterial>> =
        world.resource::<Messages<_>>().get_cursor_current();
    stage.play_frame();

    let standing = stage
        .game
        .army
        .values()
        .filter(|&&health| health > 0)
        .count();
    let words = format!("{standing} standing");
    stage.expect(
        stage.text::<Text>(headcount, "headcount", None, words),
        work,
    )?;
    ensure!(
        stage.game.get(windmill) != Some(&sails)
            && stage.is_marked::<Transform>(windmill),
        "On frame {} the windmill stood still. It was doing no harm.",
        stage.game.frame
    );
    let events = cursor.read(stage.game.world().resource());
    let events: Vec<_> = events.cloned().collect();
    for (unit, kit) in units.into_iter().zip(kits) {
        let health = Health(stage.game.army[&unit]);
        let tag = stage.text::<Text2d>(kit.tag, "tag", Some(unit), health.0.to_string());
        stage.expect(tag, work)?;
        let place = Sight {
            entity: unit,
            what: "place",
            unit: Some(unit),
            actual: stage.game.get(unit).map(GlobalTransform::translation),
            expected: kit.place,
            is_marked: stage.is_marked::<Transform>(unit),
        };
        stage.expect(place, work)?;
        let is_shown = Sight {
            entity: unit,
            what: "visibility",
            unit: Some(unit),
            actual: stage
                .game
                .get(unit)
                .map(|it: &InheritedVisibility| it.get()),
            expected: health.0 > 0,
            is_marked: stage.is_marked::<Visibility>(unit),
        };
        stage.expect(is_shown, work)?;
        let materials = stage.game.world().resource::<Assets<ColorMaterial>>();
        let colour = Sight {
            entity: unit,
            what: "colour",
            unit: Some(unit),
            actual: materials
                .get(kit.material)
                .map(|it| it.color.to_srgba().to_hex()),
            expected: colour_of(&health).to_srgba().to_hex(),
            is_marked: events.iter().any(|it| it.is_modified(kit.material)),
        };
        stage.expect(colour, work)?;
    }
    Ok(())
}

/// Dresses a unit that is new, and takes its step in the model.
fn advance(world: &mut World, unit: Entity) -> Kit {
    let mut kit = world.get(unit).copied().unwrap_or_else(|| {
        let material = world.add_asset::<ColorMaterial>(Color::BLACK);
        let kit = Kit {
            tag: world.spawn_empty().id(),
            material: material.id(),
            place: Vec3::ZERO,
        };
        let body = (
            Mesh2d(world.add_asset(Rectangle::default())),
            MeshMaterial2d(material),
        );
        world.entity_mut(unit).insert((body, Visibility::Inherited));
        world
            .entity_mut(kit.tag)
            .insert((Text2d::default(), ChildOf(unit)));
        kit
    });
    let goal = world.get(unit).map_or(kit.place, |goal: &Goal| goal.0);
    kit.place = kit.place.move_towards(goal, PACE);
    world.entity_mut(unit).insert(kit);
    kit
}

fn expect_no_waste(stage: &Stage, work: &Work) -> Verdict {
    ensure!(
        work.done == work.needed,
        "In {}, Bevy acted on {}, and {} of them had changed nothing.",
        count(stage.game.frame as usize, "frame"),
        count(work.done, "write"),
        work.done - work.needed
    );
    Ok(())
}
