use bevy::{
    ecs::system::SystemChangeTick,
    prelude::*,
    render::{Extract, sync_world::RenderEntity},
};
use harness::{RunFrames, advance_ticks, capture, snapshot};
use real_engine::{
    extraction::{Fog, Halo, Shield},
    scenes::{
        frame,
        stage::{Stage, on_stage},
    },
};

#[test]
fn the_render_world_gets_what_changed() {
    only_an_unfiltered_component_is_copied_on_every_frame();
    a_hidden_edit_needs_view_visibility_in_the_filter();
    a_map_of_your_own_follows_removals();
    on_stage(extract_has_its_own_window_and_counter);
    on_stage(a_filtered_component_survives_being_put_back);
    on_stage(the_render_worlds_resource_is_its_own);
}

fn only_an_unfiltered_component_is_copied_on_every_frame() {
    let log = snapshot!(frame::extracted);
    assert_eq!(log.per_frame("Glow("), [1, 1, 1, 0]);
    assert_eq!(log.per_frame("Halo("), [0, 1, 0, 0]);
    assert_eq!(log.per_frame("Fog("), [0, 1, 0, 0]);
    assert_eq!(log.per_frame("removed"), [0, 0, 0, 2]);
}

fn a_hidden_edit_needs_view_visibility_in_the_filter() {
    let log = snapshot!(frame::hidden_edit);
    assert_eq!(log.per_frame("Aura(1), Shimmer(2)"), [0, 1, 1]);
}

fn a_map_of_your_own_follows_removals() {
    let log = snapshot!(frame::shields);
    assert_eq!(log.per_frame("untouched"), [0, 1, 0, 0]);
    assert_eq!(log.per_frame("[Shield(2)]"), [0, 0, 1, 0]);
    assert_eq!(log.per_frame("[]"), [0, 0, 0, 1]);
}

fn extract_has_its_own_window_and_counter(stage: &mut Stage) {
    let unit = stage.spawn((Transform::IDENTITY, Shield(1)));
    // A game's two counters drift apart by themselves, given time.
    advance_ticks(stage.world_mut(), 1_000_000);
    let compare = |shield: Extract<Single<Ref<Shield>>>,
                   main: Extract<SystemChangeTick>,
                   render: SystemChangeTick| {
        let stamp = shield.last_changed();
        if shield.is_changed() {
            info!("is_changed");
        }
        if stamp.is_newer_than(main.last_run(), main.this_run()) {
            info!("main ticks");
        }
        if stamp.is_newer_than(render.last_run(), render.this_run()) {
            info!("render ticks");
        }
    };
    let every_other_frame = |mut skip: Local<bool>| {
        *skip = !*skip;
        *skip
    };
    stage.add_render_systems(ExtractSchedule, compare.run_if(every_other_frame));
    stage.settle();
    let log = capture(|| {
        stage.run_frames(1);
        // Made for a frame on which the reader is skipped.
        stage.world_mut().entity_mut(unit).insert(Shield(2));
        stage.run_frames(4);
    });
    assert_eq!(log.per_frame("is_changed"), [0, 0, 1, 0, 0]);
    assert_eq!(log.per_frame("main ticks"), [0, 0, 1, 0, 0]);
    assert_eq!(log.count("render ticks"), 0);
}

fn a_filtered_component_survives_being_put_back(stage: &mut Stage) {
    let unit = stage.spawn((Transform::IDENTITY, Halo(1)));
    stage.update();
    let mut entity = stage.world_mut().entity_mut(unit);
    entity.remove::<Halo>().insert(Halo(2));
    let twin = entity.get::<RenderEntity>().unwrap().id();
    stage.update();
    assert_eq!(stage.render_world().get::<Halo>(twin).unwrap().0, 2);
}

fn the_render_worlds_resource_is_its_own(stage: &mut Stage) {
    stage.render_world().resource_mut::<Fog>().0 = 7;
    stage.update();
    assert_eq!(stage.render_world().resource::<Fog>().0, 7);
    stage.insert_resource(Fog(8)).update();
    stage.world_mut().remove_resource::<Fog>();
    stage.update();
    assert_eq!(stage.render_world().resource::<Fog>().0, 8);
}
