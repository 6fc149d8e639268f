//! The field guide's remedies, tried where a reader would put them: under
//! `DefaultPlugins`, on the multi-threaded executor, in systems that also write.
//!
//! An engine app is slow to build, so the trials take turns in one.

mod access;
mod derived;
mod engine_types;
mod executor;
mod game;
mod missed;
mod resources;
mod states_and_assets;
mod too_often;
mod ui_and_plugins;
mod wrap_around;

#[test]
fn every_remedy_holds_in_the_whole_engine() {
    let mut game = game::Game::new();
    let trials = [
        too_often::TRIALS,
        missed::TRIALS,
        access::TRIALS,
        derived::TRIALS,
        resources::TRIALS,
        engine_types::TRIALS,
        states_and_assets::TRIALS,
        ui_and_plugins::TRIALS,
        executor::TRIALS,
        // Last, because these age the world by billions of ticks.
        wrap_around::TRIALS,
    ];
    for trial in trials.concat() {
        trial(&mut game);
        game.end_trial();
    }
}
