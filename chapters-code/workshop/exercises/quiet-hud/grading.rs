mod solution;
mod starter;

use bevy::{prelude::*, ui::UiSystems};
use engine_exercises::quiet_hud::*;
use exercises::game::Health;

use crate::{Answers, Systems};

graded!(
    engine_exercises::quiet_hud,
    "Bevy laid out 220 texts where 15 would do"
);

/// The HUD, with its ways of writing a label, a bar and the clock.
fn hud(
    label: fn(Mut<Text>, Ref<Health>),
    bar: fn(Mut<Node>, Ref<Health>),
    clock: fn(Mut<Text>, String),
) -> Systems {
    let hud = move |mut labels: Query<(&mut Text, &HealthLabel), Without<Clock>>,
                    mut bars: Query<(&mut Node, &HealthBar)>,
                    face: Single<&mut Text, With<Clock>>,
                    units: Query<Ref<Health>>,
                    time: Res<BattleTime>| {
        labels
            .iter_mut()
            .for_each(|(text, it)| label(text, units.get(it.0).unwrap()));
        bars.iter_mut()
            .for_each(|(node, it)| bar(node, units.get(it.0).unwrap()));
        clock(face.into_inner(), format!("{} s", time.0 as u32));
    };
    hud.into_configs()
}

fn guard(mut text: Mut<Text>, words: String) {
    text.set_if_neq(Text(words));
}

fn label(text: Mut<Text>, health: Ref<Health>) {
    guard(text, format!("{} HP", health.0));
}

fn bar(mut node: Mut<Node>, health: Ref<Health>) {
    if node.width != px(health.0) {
        node.width = px(health.0);
    }
}

#[test]
fn other_answers_get_the_verdicts_that_they_deserve() {
    let mut answers = Answers::new(&RULES);
    let unguarded_clock = hud(label, bar, |mut it, words| it.0 = words);
    answers.wrong("laid out 32 texts", Update, unguarded_clock);
    let bypassing = hud(label, bar, |mut it, words| {
        it.bypass_change_detection().0 = words
    });
    answers.wrong("did not hear of it", Update, bypassing);
    let default_node = hud(
        label,
        |mut it, health| {
            _ = it.set_if_neq(Node {
                width: px(health.0),
                ..default()
            })
        },
        guard,
    );
    answers.wrong("as Bevy laid it out", Update, default_node);
    let not_the_fallen = hud(
        |it, health| {
            if health.0 > 0 {
                label(it, health)
            }
        },
        bar,
        guard,
    );
    answers.wrong("should be \"0 HP\"", Update, not_the_fallen);
    answers.wrong("as Bevy laid it out", Last, hud(label, bar, guard));
    let early = || hud(label, bar, guard).before(UiSystems::Prepare);
    let one_unordered = (early(), hud(|_, _| {}, |_, _| {}, |_, _| {})).into_configs();
    answers.wrong("right by luck", PostUpdate, one_unordered);

    let filters = hud(
        |mut it, health| {
            if health.is_changed() {
                it.0 = format!("{} HP", health.0)
            }
        },
        |mut it, health| {
            if health.is_changed() {
                it.width = px(health.0)
            }
        },
        guard,
    );
    answers.right(Update, filters);
    let whole_copy = hud(
        label,
        |mut it, health| {
            _ = it.set_if_neq(Node {
                width: px(health.0),
                ..it.clone()
            })
        },
        guard,
    );
    answers.right(Update, whole_copy);
    answers.right(PostUpdate, early());
}
