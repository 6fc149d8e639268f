//! What `.ci/web` builds for WebAssembly. It needs nothing of Bevy but `bevy_ecs`.

use bevy_changed_scan::{Scan, ScanRows};
use bevy_ecs::{prelude::*, system::BoxedSystem};
use fastrand::Rng;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
}

#[derive(Component, Clone)]
struct Health(u32);

#[derive(Component, Clone)]
struct Bar(u32);

type Stale = Or<(Changed<Health>, Added<Bar>)>;

fn hit(world: &mut World, units: &[Entity], share: f64, rng: &mut Rng) {
    for &unit in units.iter().filter(|_| rng.f64() < share) {
        world.get_mut::<Health>(unit).unwrap().0 += 1;
    }
}

fn compare(
    query: Query<Entity, Stale>,
    scan: Scan<Entity, Stale>,
    changed: Query<Entity, Changed<Health>>,
    columns: Query<(Entity, Ref<Health>)>,
) -> usize {
    let expected = Vec::from_iter(query);
    assert_eq!(Vec::from_iter(scan), expected);
    let mut found = Vec::new();
    scan.iter().for_each(|unit| found.push(unit));
    assert_eq!(found, expected);
    assert_eq!(
        (scan.count(), scan.is_empty()),
        (found.len(), found.is_empty())
    );

    let in_parallel = std::sync::Mutex::new(Vec::new());
    scan.par_iter()
        .for_each(|unit| in_parallel.lock().unwrap().push(unit));
    assert_eq!(in_parallel.into_inner().unwrap(), expected);

    let tables = columns.contiguous_iter().unwrap();
    let rows =
        tables.flat_map(|(units, healths)| healths.changed_rows().map(|row| units[row]));
    assert_eq!(Vec::from_iter(rows), Vec::from_iter(changed));
    found.len()
}

/// Traps if a scan disagrees with Bevy, and returns how many matches were compared.
#[unsafe(no_mangle)]
extern "C" fn check() -> usize {
    let (world, rng) = (&mut World::new(), &mut Rng::with_seed(1));
    let (mut units, mut matches) = (Vec::new(), 0);
    for length in (1..=130).chain([4_095, 4_096, 4_097, 9_000]) {
        hit(world, &units, 0.3, rng);
        units.extend(world.spawn_batch(vec![(Health(0), Bar(0)); length - units.len()]));
        for share in [0.0, 0.0, 0.01, 0.5, 1.0] {
            hit(world, &units, share, rng);
            matches += world.run_system_cached(compare).unwrap();
        }
    }
    matches
}

#[unsafe(no_mangle)]
extern "C" fn has_simd() -> bool {
    cfg!(target_feature = "simd128")
}

macro_rules! loops {
    ($Query:ident) => {{
        fn for_loop(mut units: $Query<(&Health, &mut Bar), Changed<Health>>) {
            for (health, mut bar) in &mut units {
                bar.0 = health.0;
            }
        }
        fn for_each(mut units: $Query<(&Health, &mut Bar), Changed<Health>>) {
            units
                .iter_mut()
                .for_each(|(health, mut bar)| bar.0 = health.0);
        }
        let systems: [BoxedSystem; 2] = [
            Box::new(IntoSystem::into_system(for_loop)),
            Box::new(IntoSystem::into_system(for_each)),
        ];
        systems
    }};
}

/// The query's median time over the scan's, for `for` (0) or `for_each` (1), with a
/// share of 100,000 units hit.
#[unsafe(no_mangle)]
extern "C" fn speed_up(kind: usize, share: f64) -> f64 {
    let (world, rng) = (&mut World::new(), &mut Rng::with_seed(1));
    let units: Vec<_> = world
        .spawn_batch(vec![(Health(0), Bar(0)); 100_000])
        .collect();
    let mut rivals = [loops!(Query), loops!(Scan)].map(|systems| {
        let mut system = systems.into_iter().nth(kind).unwrap();
        system.initialize(world);
        (system, Vec::new())
    });
    for _ in 0..100 {
        for (system, times) in &mut rivals {
            system.set_last_run(world.increment_change_tick());
            hit(world, &units, share, rng);
            let start = milliseconds();
            system.run((), world).unwrap();
            times.push(milliseconds() - start);
        }
    }
    let [query, scan] = rivals.map(|(_, mut times)| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    query / scan
}
