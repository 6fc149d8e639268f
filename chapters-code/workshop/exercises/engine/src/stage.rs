//! Plays the game on the whole engine, and counts the work that Bevy is given.

use std::{collections::HashMap, fmt::Debug, ops::Deref};

use anyhow::ensure;
use bevy::{
    ecs::{change_detection::Tick, entity::EntityHashSet},
    prelude::*,
    render::RenderApp,
    text::TextLayoutInfo,
};
use exercises::{
    Verdict,
    judge::{Round, judge},
    playtest::Playtest,
    script::Script,
};

/// Few and small, because each frame is the whole engine's.
const ROUNDS: &[Round] = &[(5, 10, 2, 0.7), (1, 8, 20, 0.7)];

/// An exercise: what its world starts with, its story and its random games.
pub struct Rules {
    pub(crate) set_up: fn(&mut World),
    pub(crate) story: fn(&mut Stage) -> Verdict,
    pub(crate) random: fn(&mut Stage, &mut Script) -> Verdict,
}

/// Leaves out the render world's share of each frame. No verdict reads that world.
pub fn stop_rendering(app: &mut App) -> &mut App {
    let render_app = app.sub_app_mut(RenderApp);
    render_app.update_schedule = None;
    render_app.take_extract();
    app
}

/// How often Bevy was told that something had changed, and how often that was needed.
#[derive(Default)]
pub struct Work {
    pub done: usize,
    pub needed: usize,
}

/// One thing on the screen, as it is and as the model has it.
pub struct Sight<T> {
    pub entity: Entity,
    pub what: &'static str,
    /// The unit that it belongs to. A write to that unit's health excuses a mark.
    pub unit: Option<Entity>,
    pub actual: Option<T>,
    pub expected: T,
    pub is_marked: bool,
}

pub struct Stage {
    pub game: Playtest,
    rules: &'static Rules,
    frame_began: Tick,
    written: EntityHashSet,
    shown: HashMap<(Entity, &'static str), String>,
}

impl Stage {
    pub fn new(rules: &'static Rules, plugin: fn(&mut App)) -> Self {
        let mut app = no_gpu::app();
        (rules.set_up)(app.world_mut());
        plugin(&mut app);
        no_gpu::start(&mut app);
        Self {
            game: Playtest::around(app),
            rules,
            frame_began: default(),
            written: default(),
            shown: default(),
        }
    }

    /// Plays the story and the random games, all in this app, which is dear to build.
    pub fn grade(&mut self) -> Verdict {
        judge(ROUNDS, |_, script| {
            self.game.restart();
            self.shown.clear();
            let Some(script) = script else {
                return (self.rules.story)(self).and_then(|()| self.expect_fixed_order());
            };
            stop_rendering(&mut self.game.app);
            (self.rules.random)(self, script)
        })
    }

    pub fn play_frame(&mut self) {
        self.written = self.game.written.clone();
        self.frame_began = self.game.world().increment_change_tick();
        self.game.play_frame();
    }

    /// Whether the last frame marked this entity's `T`.
    pub fn is_marked<T: Component>(&self, entity: Entity) -> bool {
        let world = self.game.app.world();
        let ticks = world
            .get_entity(entity)
            .ok()
            .and_then(|it| it.get_change_ticks::<T>());
        ticks.is_some_and(|it| it.is_changed(self.frame_began, world.read_change_tick()))
    }

    /// A text, which counts as marked if Bevy laid it out in the last frame.
    pub fn text<T: Component + Deref<Target = String>>(
        &self,
        entity: Entity,
        what: &'static str,
        unit: Option<Entity>,
        expected: String,
    ) -> Sight<String> {
        Sight {
            entity,
            what,
            unit,
            actual: self.game.get::<T>(entity).map(|text| String::clone(text)),
            expected,
            is_marked: self.is_marked::<TextLayoutInfo>(entity),
        }
    }

    /// The thing looks right, and Bevy heard if it changed. Any mark is added to `work`.
    pub fn expect<T: PartialEq + Debug>(
        &mut self,
        sight: Sight<T>,
        work: &mut Work,
    ) -> Verdict {
        let Sight {
            entity,
            what,
            unit,
            actual,
            expected,
            is_marked,
        } = sight;
        let frame = self.game.frame;
        let owner =
            unit.map_or("the".to_owned(), |it| format!("{}'s", self.game.name(it)));
        ensure!(
            actual.as_ref() == Some(&expected),
            "After frame {frame}, {owner} {what} is {} and should be {expected:?}.",
            actual.map_or("gone".to_owned(), |it| format!("{it:?}"))
        );
        let now = format!("{expected:?}");
        let before = self.shown.insert((entity, what), now.clone());
        let has_changed = before.as_ref() != Some(&now);
        ensure!(
            is_marked || !has_changed || before.is_none(),
            "On frame {frame}, {owner} {what} became {now}, but Bevy did not hear of it in \
             time. The screen still shows the old one."
        );
        let is_excused = has_changed || unit.is_some_and(|it| self.written.contains(&it));
        work.done += usize::from(is_marked);
        work.needed += usize::from(is_marked && is_excused);
        Ok(())
    }

    /// Bevy reads these in `PostUpdate`, so a writer there must say which goes first.
    fn expect_fixed_order(&self) -> Verdict {
        let world = self.game.app.world();
        let read = [
            world.component_id::<Text>(),
            world.component_id::<Text2d>(),
            world.component_id::<Node>(),
            world.component_id::<Transform>(),
        ];
        let schedule = world
            .resource::<Schedules>()
            .get(PostUpdate)
            .expect("Bevy adds it");
        let names: HashMap<_, _> = schedule
            .systems()?
            .map(|(key, it)| (key, it.name()))
            .collect();
        for (a, b, shared) in schedule.graph().conflicting_systems().iter() {
            let is_bevys = |key| names[key].to_string().starts_with("bevy_");
            ensure!(
                is_bevys(a) == is_bevys(b)
                    || !shared.iter().any(|&id| read.contains(&Some(id))),
                "The screen was right by luck. `{}` and `{}` have no order in `PostUpdate`, \
                 so Bevy may run either first.",
                names[a].shortname(),
                names[b].shortname()
            );
        }
        Ok(())
    }
}
