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
    step["lastRun"] = last_run.into();
    recording.push(step);
}

fn skips_frames_2_and_3(
    units: Units,
    (frame, recording): (Res<Frame>, Res<Recording>),
    ticks: SystemChangeTick,
) -> bool {
    let skips = matches!(frame.0, 2 | 3);
    let text = match skips {
        true => "The condition takes a tick and says no. The reader's window stays open.",
        false => "The condition takes a tick and says yes.",
    };
    let (tick, rows) = (ticks.this_run().get(), units.iter().map(row).collect());
    recording.push(step(&frame, "run condition", text, tick, rows));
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

/// Gives each step the reader's window so far, from the last run that it reports next.
fn add_windows(steps: &mut [Value]) {
    let tick = |value: &Value| value.as_u64().map(|tick| Tick::new(tick as u32));
    let final_run = steps.iter().rfind(|step| step["lastRun"].is_number());
    let mut last_run = tick(&final_run.unwrap()["tick"]).unwrap();
    for step in steps.iter_mut().rev() {
        last_run = tick(&step["lastRun"]).unwrap_or(last_run);
        let now = tick(&step["tick"]).unwrap();
        let is_in_window = |tick: &u32| Tick::new(*tick).is_newer_than(last_run, now);
        step["window"] = (1..=now.get()).filter(is_in_window).collect();
    }
}

const COLUMNS: [&str; 6] = [
    "Tick",
    "Reader's window",
    "Goblin's health",
    "Goblin's stamp",
    "Knight's stamp",
    "Archer's stamp",
];

/// A step's row in the still, under [`COLUMNS`].
fn cells(step: &Value) -> Value {
    let (tick, rows) = (&step["tick"], &step["rows"]);
    json!([
        tick.to_string(),
        format!("{} to {tick}", step["window"][0]),
        rows[1]["health"].to_string(),
        rows[1]["changed"].to_string(),
        rows[0]["changed"].to_string(),
        rows[2]["changed"].to_string(),
    ])
}

#[test]
fn every_combination_is_recorded() {
    const WRITER_FIRST: (&str, &str) = ("writer-first", "writer, then reader");
    const READER_FIRST: (&str, &str) = ("reader-first", "reader, then writer");
    const EVERY_FRAME: (&str, &str) = ("every-frame", "runs on every frame");
    const SKIPS: (&str, &str) = ("skips", "skips frames 2 and 3");

    let mut lines = Vec::new();
    for (write, in_words, marked) in [
        ("none", "does nothing", 0),
        ("read", "reads through &mut", 0),
        ("change", "changes the value", 1),
        ("same-value", "writes the same value", 1),
        ("set-if-neq", "calls set_if_neq, same value", 0),
        ("bypass", "bypasses change detection", 0),
        ("re-insert", "inserts it again", 1),
        ("contiguous", "writes one row of a slice", 3),
    ] {
        for (order, runs, matches_by_run) in [
            (WRITER_FIRST, EVERY_FRAME, &[3, marked, 0, 0][..]),
            (READER_FIRST, EVERY_FRAME, &[3, 0, marked, 0]),
            (WRITER_FIRST, SKIPS, &[3, marked]),
            (READER_FIRST, SKIPS, &[3, marked]),
        ] {
            let scenario = format!("{write}.{}.{}", order.0, runs.0);
            let mut steps = record(write, order.0, runs.0);
            add_windows(&mut steps);
            steps[0]["columns"] = json!(COLUMNS);
            steps[0]["choices"] = json!([
                ["The writer", in_words],
                ["Order", order.1],
                ["The reader", runs.1]
            ]);

            let (mut matches, mut last_tick) = (Vec::new(), 0);
            for mut step in steps {
                let tick = step["tick"].as_u64().unwrap();
                assert!(
                    tick <= last_tick + 1,
                    "{scenario} skips a tick before {tick}"
                );
                last_tick = tick;
                if step["lastRun"].is_number() {
                    let rows = step["rows"].as_array().unwrap();
                    matches
                        .push(rows.iter().filter(|row| row["matches"] == true).count());
                }
                step["scenario"] = scenario.as_str().into();
                step["cells"] = cells(&step);
                step.sort_all_objects();
                lines.push(step.to_string());
            }
            assert_eq!(matches, matches_by_run, "{scenario}");
        }
    }
    snapshot!("explorer", lines.join("\n"));
}
