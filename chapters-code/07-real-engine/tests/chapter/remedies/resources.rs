//! Remedies for resources and run conditions.

use bevy::prelude::*;
use harness::on_frames;

use super::game::*;

pub const TRIALS: &[Trial] = &[
    a_guarded_system_does_not_wake_itself,
    a_writer_tells_an_edit_from_its_first_run,
    a_buffer_is_cleared_through_a_bypass,
    or_eager_runs_once_for_two_changes,
    a_copied_field_ignores_the_others,
    an_exclusive_system_copies_the_value_out,
    the_gate_comes_before_the_change,
    a_writer_before_the_set_is_seen_at_once,
    a_resource_may_be_missing,
];

fn on_width(mut width: ResMut<Width>, seen: ResMut<Seen>) {
    width.set_if_neq(Width(width.0.min(100)));
    tally(seen);
}

fn a_guarded_system_does_not_wake_itself(game: &mut Game) {
    fn by_command(width: Res<Width>, mut commands: Commands) {
        commands.insert_resource_if_neq(*width);
    }
    let systems = (by_command, on_width.run_if(resource_changed::<Width>));
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn a_writer_tells_an_edit_from_its_first_run(game: &mut Game) {
    fn announce(mut width: ResMut<Width>, mut seen: ResMut<Seen>) {
        seen.0 += usize::from(width.is_changed() && !width.is_added());
        width.0 = width.0.min(100);
    }
    assert_eq!(game.with_goblin(announce), [0, 0, 1, 0]);
}

fn a_buffer_is_cleared_through_a_bypass(game: &mut Game) {
    #[derive(Resource, Default)]
    struct Hits(Vec<u32>);

    game.init_resource::<Hits>();
    let systems = (
        (|mut hits: ResMut<Hits>| hits.0.push(30)).run_if(on_frames([3])),
        tally.run_if(resource_changed::<Hits>),
        |mut hits: ResMut<Hits>| hits.bypass_change_detection().0.clear(),
    );
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn or_eager_runs_once_for_two_changes(game: &mut Game) {
    let either = resource_changed::<Width>.or_eager(any_match_filter::<Changed<Health>>);
    assert_eq!(game.with_goblin(on_width.run_if(either)), FIRST_AND_THIRD);
}

fn a_copied_field_ignores_the_others(game: &mut Game) {
    #[derive(Resource, Default)]
    struct Settings {
        volume: u32,
        width: u32,
    }
    fn fade_and_copy(mut settings: ResMut<Settings>, mut width: ResMut<Width>) {
        settings.volume += 1;
        settings.width = settings.volume / 2 * 30;
        width.set_if_neq(Width(settings.width));
    }
    game.init_resource::<Settings>();
    let reader = tally.run_if(resource_changed::<Width>);
    assert_eq!(
        game.add(Update, (fade_and_copy, reader).chain()).play(),
        [1, 1]
    );
    // The script would write to `Width` on frame 3.
    game.insert_resource(harness::Frame(3));
    assert_eq!(game.play(), [0, 1]);
}

fn an_exclusive_system_copies_the_value_out(game: &mut Game) {
    fn trim(world: &mut World) {
        let width = *world.resource::<Width>();
        for mut health in world.query::<&mut Health>().iter_mut(world) {
            health.0 = 100 + width.0;
        }
    }
    let systems = (trim, tally.run_if(resource_changed::<Width>));
    assert_eq!(game.with_goblin(systems), FIRST_AND_THIRD);
}

fn the_gate_comes_before_the_change(game: &mut Game) {
    let gate = not(on_frames([2, 3])).and_then(resource_changed::<Width>);
    assert_eq!(game.with_goblin(on_width.run_if(gate)), [1, 0, 0, 1]);
}

fn a_writer_before_the_set_is_seen_at_once(game: &mut Game) {
    #[derive(SystemSet, Clone, PartialEq, Eq, Hash, Debug)]
    struct Readers;

    let widen = |mut width: ResMut<Width>| width.0 += 1;
    game.configure_sets(Update, Readers.run_if(resource_changed::<Width>));
    game.add(Update, (on_width, tally).in_set(Readers))
        .add(Update, widen.run_if(on_frames([2])).before(Readers));
    assert_eq!(game.play(), [2, 2, 2, 0]);
}

fn a_resource_may_be_missing(game: &mut Game) {
    #[derive(Resource, PartialEq)]
    struct Siege(u32);

    fn reader(mut siege: ResMut<Siege>, seen: ResMut<Seen>) {
        siege.set_if_neq(Siege(siege.0.min(3)));
        tally(seen);
    }
    game.add(Update, reader.run_if(resource_exists_and_changed::<Siege>));
    assert_eq!(game.play(), [0]);
    game.insert_resource(Siege(1));
    assert_eq!(game.play(), [1, 0]);
}
