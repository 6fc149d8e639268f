//! The audit's memory follows the live entities.

#![expect(unsafe_code, reason = "an allocator that counts")]

use std::{
    alloc::{GlobalAlloc, Layout, System as Heap},
    cell::Cell,
};

use bevy::{
    ecs::{
        system::{SystemBuffer, SystemMeta},
        world::DeferredWorld,
    },
    prelude::*,
};
use bevy_change_audit::ChangeAuditPlugin;
use harness::RunFrames;

use crate::game::{Health, game, touch};

thread_local! {
    static BYTES: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: Passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size().cast_signed());
        unsafe { Heap.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size().cast_signed());
        unsafe { Heap.dealloc(pointer, layout) }
    }
}

/// How the heap has grown with the last wave alive, and with it gone.
fn growth(audit: fn(&mut App), waves: usize, units: usize) -> [isize; 2] {
    let mut app = harness::app();
    audit(app.register_type::<Health>());
    app.world_mut().spawn(Health(100));
    app.add_systems(Update, touch).run_frames(2);
    let start = BYTES.get();
    let mut alive = 0;
    for _ in 0..waves {
        let wave: Vec<_> = app
            .world_mut()
            .spawn_batch(vec![Health(100); units])
            .collect();
        app.run_frames(1);
        alive = BYTES.get() - start;
        for unit in wave {
            app.world_mut().despawn(unit);
        }
    }
    app.run_frames(1);
    [alive, BYTES.get() - start]
}

fn assert_memory_follows(waves: usize, units: usize) {
    let named: fn(&mut App) =
        |app| _ = app.add_plugins(ChangeAuditPlugin::<Health>::default());
    let all: fn(&mut App) = |app| _ = app.add_plugins(ChangeAuditPlugin::all());
    let [with, all, without] = [named, all, |_| {}].map(|it| growth(it, waves, units));
    for held in [all[0] - without[0], all[1] - without[1]] {
        assert!(held < 32_768, "the audit of all types holds {held} bytes");
    }
    let per_unit = (with[0] - without[0]) / units.cast_signed();
    assert!(
        (size_of::<Health>().cast_signed()..=24).contains(&per_unit),
        "{per_unit}"
    );
    let left = with[1] - without[1];
    assert!(left < 1_024, "{left} bytes are left");
}

#[test]
fn memory_is_given_back_after_each_wave() {
    assert_memory_follows(4, 2_000);
}

#[test]
#[ignore = "slow without optimisation: run with `--ignored`"]
fn memory_is_given_back_after_a_million_spawns_and_despawns() {
    assert_memory_follows(10, 100_000);
}

#[test]
fn a_buffer_that_never_flushes_the_world_leaves_nothing_in_its_queue() {
    #[derive(Default)]
    struct Tally;

    impl SystemBuffer for Tally {
        fn queue(&mut self, _: &SystemMeta, _: DeferredWorld) {}
    }
    let (mut app, _) = game();
    app.add_systems(Update, |_: Deferred<Tally>| {})
        .run_frames(1);
    let mut heap_after = |runs| {
        (0..runs).for_each(|_| app.world_mut().run_schedule(Update));
        BYTES.get()
    };
    assert_eq!(heap_after(10), heap_after(1_000));
}
