//! Records the book's wrap-around dial.

use bevy::{
    ecs::change_detection::{CHECK_TICK_THRESHOLD, MAX_CHANGE_AGE, Tick},
    prelude::*,
};
use harness::{advance_ticks, snapshot};
use serde_json::{Value, json};

#[derive(Component)]
struct Health;

#[derive(Resource, Default)]
struct Matches(usize);

fn count_matches(units: Query<(), Changed<Health>>, mut matches: ResMut<Matches>) {
    matches.0 = units.iter().count();
}

fn thousands(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        rest => format!("{},{:03}", thousands(rest), number % 1000),
    }
}

/// One unit, one scheduled system, and a note of their ticks after each step.
struct Dial {
    scenario: &'static str,
    in_words: &'static str,
    world: World,
    goblin: Entity,
    is_hit: bool,
    steps: Vec<Value>,
}

impl Dial {
    fn new(scenario: &'static str, in_words: &'static str) -> Self {
        let mut world = World::new();
        world.init_resource::<Matches>();
        world
            .get_resource_or_init::<Schedules>()
            .add_systems(Update, count_matches);
        let goblin = world.spawn(Health).id();
        world.run_schedule(Update);
        Self {
            scenario,
            in_words,
            world,
            goblin,
            is_hit: false,
            steps: Vec::new(),
        }
    }

    fn change(&self) -> Tick {
        self.world
            .entity(self.goblin)
            .get_change_ticks::<Health>()
            .unwrap()
            .changed
    }

    fn last_run(&self) -> Tick {
        let schedule = self.world.resource::<Schedules>().get(Update).unwrap();
        schedule.systems().unwrap().next().unwrap().1.get_last_run()
    }

    fn age_of_change(&self) -> u32 {
        self.world
            .read_change_tick()
            .get()
            .wrapping_sub(self.change().get())
    }

    /// Records a step, and returns whether the change is still waiting to be seen.
    fn note(&mut self, label: &str, text: &str) -> bool {
        let counter = self.world.change_tick();
        let is_new = self.change().is_newer_than(self.last_run(), counter);
        // Bevy caps ages, so no window reaches further back than the limit.
        let window = counter
            .get()
            .wrapping_sub(self.last_run().get())
            .min(MAX_CHANGE_AGE);
        assert_eq!(is_new, self.age_of_change() < window, "{label}");
        let change = self.is_hit.then(|| self.change().get());
        let age = self.is_hit.then(|| self.age_of_change());
        let numbers = [
            Some(counter.get()),
            Some(self.last_run().get()),
            change,
            age,
        ];
        let mut cells = numbers
            .map(|it| it.map_or("none".into(), thousands))
            .to_vec();
        cells.push(if is_new { "yes" } else { "no" }.into());
        let mut step = json!({
            "scenario": self.scenario,
            "label": label,
            "text": text,
            "counter": counter.get(),
            "change": change,
            "lastRun": self.last_run().get(),
            "age": age,
            "limit": MAX_CHANGE_AGE,
            "window": window,
            "isNew": is_new,
            "cells": cells,
        });
        if self.steps.is_empty() {
            step["choices"] = json!([["The system", self.in_words]]);
            step["columns"] =
                json!(["World tick", "Last run", "Change", "Its age", "New?"]);
        }
        step.sort_all_objects();
        self.steps.push(step);
        is_new
    }

    fn hit(&mut self) {
        self.world
            .get_mut::<Health>(self.goblin)
            .unwrap()
            .set_changed();
        self.is_hit = true;
        self.note(
            "A hit",
            "The goblin's `Health` is written, and stamped with the world tick.",
        );
    }

    fn run(&mut self) -> usize {
        self.world.run_schedule(Update);
        let matches = self.world.resource::<Matches>().0;
        self.note(
            "The system runs",
            &format!("Rows that match `Changed<Health>`: {matches}."),
        );
        matches
    }

    /// Moves the counter on, lets Bevy clamp if that is due, and says what moved.
    fn wait(&mut self, ticks: u32) -> String {
        let before = (
            self.world.change_tick().get(),
            self.last_run(),
            self.change(),
        );
        advance_ticks(&mut self.world, ticks);
        let checked = self.world.check_change_ticks().is_some();
        let events = [
            (
                self.world.change_tick().get() < before.0,
                "The counter passes 2³² and starts again from 0.",
            ),
            (checked, "Bevy scans for ticks that are too old."),
            (
                self.last_run() != before.1,
                "The last run is too old, and is clamped: pulled forward.",
            ),
            (
                self.change() != before.2,
                "The change is clamped to the same tick.",
            ),
        ];
        let sentences: Vec<_> = events
            .iter()
            .filter(|event| event.0)
            .map(|event| event.1)
            .collect();
        sentences.join(" ")
    }
}

fn asleep() -> Vec<Value> {
    let mut dial = Dial::new("asleep", "sleeps for a whole lap");
    dial.note("Start", "The system has just run, and its window opens.");
    dial.wait(CHECK_TICK_THRESHOLD);
    dial.hit();
    while dial.age_of_change() + CHECK_TICK_THRESHOLD < MAX_CHANGE_AGE {
        let text = dial.wait(CHECK_TICK_THRESHOLD);
        assert!(dial.note("Time passes", &text));
    }
    dial.wait(MAX_CHANGE_AGE - 1 - dial.age_of_change());
    assert!(dial.note(
        "Last chance",
        "The change is one tick younger than `MAX_CHANGE_AGE`."
    ));
    dial.wait(1);
    assert!(!dial.note("Lost", "One tick later the change is `MAX_CHANGE_AGE` old. Ages are capped there, so it is no younger than the last run."));
    let text = dial.wait(CHECK_TICK_THRESHOLD);
    assert!(text.contains("starts again") && dial.change() == dial.last_run());
    dial.note("The wrap", &text);
    assert_eq!(dial.run(), 0);
    dial.wait(CHECK_TICK_THRESHOLD / 2);
    dial.hit();
    assert_eq!(dial.run(), 1);
    dial.steps
}

fn awake() -> Vec<Value> {
    const STEP: u32 = CHECK_TICK_THRESHOLD / 2;
    let mut dial = Dial::new("awake", "runs just before and after");
    while dial.world.change_tick().get() < u32::MAX - 2 * STEP {
        dial.wait(STEP);
        dial.world.run_schedule(Update);
    }
    dial.note(
        "Start",
        "The system has just run, shortly before the counter runs out.",
    );
    dial.wait(STEP);
    dial.hit();
    let text = dial.wait(STEP);
    assert!(dial.world.change_tick().get() < dial.change().get());
    assert!(dial.note("The wrap", &text));
    assert_eq!(dial.run(), 1);
    dial.steps
}

#[test]
fn a_change_survives_the_wrap_until_it_is_max_change_age_old() {
    let lines: Vec<_> = [asleep(), awake()]
        .concat()
        .iter()
        .map(Value::to_string)
        .collect();
    snapshot!("dial", lines.join("\n"));
}
