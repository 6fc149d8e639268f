use bevy::{asset::AssetMut, prelude::*};
use harness::{RunFrames, capture, snapshot};
use pitfalls::{
    engine::assets::{Weapon, Wields, update_tooltips},
    scenes::engine_types::{self, armoury},
};

fn weapons(app: &mut App) -> Mut<'_, Assets<Weapon>> {
    app.world_mut().resource_mut()
}

#[test]
fn an_edited_asset_matches_asset_changed_after_post_update_and_never_changed() {
    let log = snapshot!(engine_types::edited_asset);
    assert_eq!(log.per_frame("sharpened"), [0, 0, 0, 1, 0, 0]);
    assert_eq!(log.per_frame("Update: Changed"), [1, 0, 0, 0, 0, 0]);
    assert_eq!(log.per_frame("Last: AssetChanged"), [1, 0, 0, 1, 0, 0]);
    assert_eq!(log.per_frame("Update: AssetChanged"), [0, 1, 0, 0, 1, 0]);
}

#[test]
fn a_write_and_iter_mut_report_modified_but_a_read_and_untracked_do_not() {
    let log = snapshot!(engine_types::borrowed_asset);
    assert_eq!(log.per_frame("Modified"), [0, 1, 0, 1]);
}

#[test]
fn both_filters_together_see_an_edit_and_a_swap_but_not_a_removal() {
    let (mut app, knight, sword) = armoury();
    let axe = weapons(&mut app).add(Weapon { damage: 50 });
    let asset_only = |_: Populated<(), AssetChanged<Wields>>| info!("asset only");
    app.add_systems(Last, (update_tooltips, asset_only));
    let log = capture(|| {
        app.run_frames(2);
        weapons(&mut app).get_mut(&sword).unwrap().damage = 35;
        app.run_frames(1);
        app.world_mut().get_mut::<Wields>(knight).unwrap().0 = axe.clone();
        app.run_frames(1);
        weapons(&mut app).remove(&axe);
        app.run_frames(1);
    });
    assert_eq!(log.per_frame("tooltip updated"), [1, 0, 1, 1, 0]);
    // Frame 1 is missed: tracking starts when `Last` first builds the query.
    assert_eq!(log.per_frame("asset only"), [0, 0, 1, 0, 0]);
}

#[test]
fn a_read_through_get_mut_marks_the_whole_collection() {
    let (mut app, _, sword) = armoury();
    let watch = (|| info!("changed")).run_if(resource_changed::<Assets<Weapon>>);
    app.add_systems(Last, watch);
    let log = capture(|| {
        app.run_frames(2);
        assert_eq!(weapons(&mut app).get_mut(&sword).unwrap().damage, 30);
        app.run_frames(2);
    });
    assert_eq!(log.per_frame("changed"), [1, 0, 1, 0]);
}

#[test]
fn writing_in_answer_to_modified_never_ends_unless_it_compares() {
    let fixes: [(fn(AssetMut<Weapon>), _); 2] = [
        (
            |mut sword| sword.damage = sword.damage.min(50),
            [1, 1, 1, 1],
        ),
        (
            |mut sword| {
                if sword.damage > 50 {
                    sword.damage = 50;
                }
            },
            [1, 1, 0, 0],
        ),
    ];
    for (cap_damage, expected) in fixes {
        let (mut app, _, sword) = armoury();
        weapons(&mut app).get_mut(&sword).unwrap().damage = 99;
        let respond = move |mut events: MessageReader<AssetEvent<Weapon>>,
                            mut weapons: ResMut<Assets<Weapon>>| {
            for event in events.read() {
                if let AssetEvent::Modified { id } = *event {
                    info!("Modified");
                    cap_damage(weapons.get_mut(id).unwrap());
                }
            }
        };
        app.add_systems(Last, respond);
        let log = capture(|| _ = app.run_frames(4));
        assert_eq!(log.per_frame("Modified"), expected);
    }
}

#[test]
fn an_inspector_modifies_an_asset_by_showing_it_unless_it_is_given_a_copy() {
    let log = snapshot!(engine_types::inspected_asset);
    assert_eq!(log.per_frame("Modified"), [1, 0, 1]);
}

#[test]
#[should_panic(expected = "error[B0001]")]
fn asset_changed_reads_the_component_that_holds_the_handle() {
    let system = |_: Query<(), AssetChanged<Wields>>, _: Query<&mut Wields>| {};
    IntoSystem::into_system(system).initialize(&mut World::new());
}
