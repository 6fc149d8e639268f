//! Records every scenario of the book's tick explorer.

use std::sync::Mutex;

use bevy::{
    ecs::{change_detection::Tick, system::SystemChangeTick},
    prelude::*,
};
use harness::{Frame, snapshot};
use serde_json::{Value, json};

#[derive(Component, PartialEq)]
struct Health(u32);

/// The second of the three units, and the only one written to.
#[derive(Resource)]
struct Goblin(Entity);

#[derive(Resource)]
struct Recording {
    write: &'static str,
    /// Behind a lock, so that a run condition can record too.
    steps: Mutex<Vec<Value>>,
}

impl Recording {
    fn push(&self, step: Value) {
        self.steps.lock().unwrap().push(step);
    }
}

type Units<'w, 's> = Query<'w, 's, (&'static Name, Ref<'static, Health>)>;

fn row((name, health): (&Name, Ref<Health>)) -> Value {
    json!({
        "name": name.as_str(),
        "health": health.0,
        "added": health.added().get(),
        "changed": health.last_changed().get(),
    })
}

fn step(frame: &Frame, who: &str, text: &str, tick: u32, rows: Vec<Value>) -> Value {
    json!({ "label": format!("Frame {}, {who}", frame.0), "text": text, "tick": tick, "rows": rows })
}

fn writer(
    mut units: ParamSet<(Query<&mut Health>, Units)>,
    (goblin, frame, recording): (Res<Goblin>, Res<Frame>, Res<Recording>),
    ticks: SystemChangeTick,
    mut commands: Commands,
) {
    let mut healths = units.p0();
    let mut health = healths.get_mut(goblin.0).unwrap();
    let did = match recording.write {
        _ if frame.0 != 2 => "It writes nothing.",
        "none" => "It writes nothing.",
        "read" => {
            assert_eq!(health.0, 100);
            "It reads the goblin's `health.0` through `Mut<Health>`."
        }
        "change" => {
            health.0 -= 30;
            "It runs `health.0 -= 30` on the goblin."
        }
        "same-value" => {
            health.0 = 100;
            "It runs `health.0 = 100` on the goblin, who already has 100."
        }
        "set-if-neq" => {
            health.set_if_neq(Health(100));
            "It runs `health.set_if_neq(Health(100))` on the goblin, who already has 100."
        }
        "bypass" => {
            health.bypass_change_detection().0 -= 30;
            "It runs `health.bypass_change_detection().0 -= 30` on the goblin."
        }
        "re-insert" => {
            commands.entity(goblin.0).insert(Health(100));
            commands.queue(record_commands);
            "It queues `insert(Health(100))` for the goblin."
        }
        "contiguous" => {
            for mut column in healths.contiguous_iter_mut().unwrap() {
                column[1].0 -= 30;
            }
            "It runs `column[1].0 -= 30`, on the goblin's row of a contiguous column."
        }
        other => unreachable!("{other}"),
    };
    let rows = units.p1().iter().map(row).collect();
    recording.push(step(&frame, "writer", did, ticks.this_run().get(), rows));
}

fn record_commands(world: &mut World) {
    let rows = world
        .query::<(&Name, Ref<Health>)>()
        .iter(world)
        .map(row)
        .collect();
    let (text, tick) = (
        "Bevy applies the queued insertion.",
        world.change_tick().get(),
    );
    world.resource::<Recording>().push(step(
        world.resource(),
        "commands",
        text,
        tick,
        rows,
    ));
}

fn reader(
    units: Units,
    changed: Query<&Name, Changed<Health>>,
    (frame, recording): (Res<Frame>, Res<Recording>),
    ticks: SystemChangeTick,
) {
    let (last_run, this_run) = (ticks.last_run().get(), ticks.this_run().get());
    let matched: Vec<_> = changed.iter().map(Name::as_str).collect();
    let rows = units.iter().map(|(name, health)| {
        let (mut row, stamp) = (row((name, health)), health.last_changed().get());
        let matches = matched.contains(&name.as_str());
        row["matches"] = matches.into();
        row["why"] = format!(
            "{stamp} is {} the window",
            if matches { "in" } else { "before" }
        )
        .into();
        row
    });
    let since = match frame.0 {
        1 => "It has never run, so its window takes in everything.".to_owned(),
        _ => format!("It last ran at tick {last_run}, and its window starts after that."),
    };
    let names = if matched.is_empty() {
        "nobody".to_owned()
    } else {
        matched.join(", ")
    };
    let text = format!("{since} `Changed<Health>` matches: {names}.");
    let mut step = step(&frame, "reader", &text, this_run, rows.collect());
    let is_in_window =
        |tick: &u32| Tick::new(*tick).is_newer_than(ticks.last_run(), ticks.this_run());
    step["window"] = (1..=this_run).filter(is_in_window).collect();
    recording.push(step);
}

fn skips_frames_2_and_3(
    units: Units,
    (frame, recording): (Res<Frame>, Res<Recording>),
    ticks: SystemChangeTick,
) -> bool {
    let skips = matches!(frame.0, 2 | 3);
    if skips {
        let text =
            "The condition takes a tick of its own and says no. The reader does not run.";
        let rows = units.iter().map(row).collect();
        recording.push(step(
            &frame,
            "run condition",
            text,
            ticks.this_run().get(),
            rows,
        ));
    }
    !skips
}

/// Four frames of a schedule that holds nothing else, so that the ticks stay small.
fn record(write: &'static str, order: &str, runs: &str) -> Vec<Value> {
    let mut world = World::new();
    let units = ["knight", "goblin", "archer"]
        .map(|name| world.spawn((Name::new(name), Health(100))).id());
    world.insert_resource(Goblin(units[1]));
    world.insert_resource(Recording {
        write,
        steps: default(),
    });

    let reader = match runs {
        "skips" => reader.run_if(skips_frames_2_and_3),
        _ => reader.into_configs(),
    };
    let mut schedule = Schedule::default();
    schedule.add_systems(match order {
        "writer-first" => (writer, reader).chain(),
        _ => (reader, writer).chain(),
    });
    for frame in 1..=4 {
        world.insert_resource(Frame(frame));
        schedule.run(&mut world);
    }
    world
        .remove_resource::<Recording>()
        .unwrap()
        .steps
        .into_inner()
        .unwrap()
}

#[test]
fn every_combination_is_recorded() {
    let mut lines = Vec::new();
    for (write, marked) in [
        ("none", 0),
        ("read", 0),
        ("change", 1),
        ("same-value", 1),
        ("set-if-neq", 0),
        ("bypass", 0),
        ("re-insert", 1),
        ("contiguous", 3),
    ] {
        for (order, runs, matches_by_run) in [
            ("writer-first", "every-frame", &[3, marked, 0, 0][..]),
            ("reader-first", "every-frame", &[3, 0, marked, 0]),
            ("writer-first", "skips", &[3, marked]),
            ("reader-first", "skips", &[3, marked]),
        ] {
            let scenario = format!("{write}.{order}.{runs}");
            let mut matches = Vec::new();
            for mut step in record(write, order, runs) {
                if step["window"].is_array() {
                    let rows = step["rows"].as_array().unwrap();
                    matches
                        .push(rows.iter().filter(|row| row["matches"] == true).count());
                }
                step["scenario"] = scenario.as_str().into();
                step.sort_all_objects();
                lines.push(step.to_string());
            }
            assert_eq!(matches, matches_by_run, "{scenario}");
        }
    }
    snapshot!("explorer", lines.join("\n"));
}
