//! What `priced()` says that each fix would save, beside what the fix does save.

use std::{
    cell::LazyCell,
    thread,
    time::{Duration, Instant},
};

use audit_walkthrough::{
    display,
    game::{self, Fixes},
    no_gpu,
    scenes::walkthrough::finish_pricing,
};
use bevy::{prelude::*, render::pipelined_rendering::PipelinedRenderingPlugin};
use bevy_change_audit::{ChangeAudit, ChangeAuditPlugin, Finding, Price};
use criterion::{Criterion, SamplingMode};

const WARM_UP: Duration = Duration::from_millis(1);

const FAULTS: [(&str, fn(&mut Fixes)); 3] = [
    ("Text", |fixes| fixes.roster = true),
    ("Text2d", |fixes| fixes.tags = true),
    ("Node", |fixes| fixes.minimap = true),
];

const SETTINGS: [(&str, fn(&mut App)); 3] = [
    ("Estimate", |_| {}),
    ("With vsync", display::vsync),
    ("Pipelined", |app| {
        _ = app.add_plugins(PipelinedRenderingPlugin)
    }),
];

pub fn measure() {
    // Not a `Suite`, because these are differences and not the time of any code.
    let mut criterion = Criterion::default()
        .warm_up_time(WARM_UP)
        .measurement_time(WARM_UP)
        .sample_size(10)
        .nresamples(2_000)
        .configure_from_args();
    let mut group = criterion.benchmark_group("price");
    group.sampling_mode(SamplingMode::Flat);
    let mut record = |id: String, saving: &mut dyn FnMut() -> Duration| {
        group.bench_function(id, |bencher| {
            // Criterion refuses a time of zero.
            let least = Duration::from_micros(1);
            bencher.iter_custom(|rounds| {
                // Criterion asks for billions of rounds of anything that returns at once.
                thread::sleep(WARM_UP);
                saving().max(least) * rounds as u32
            });
        });
    };

    let mut app = LazyCell::new(|| started(|_| {}));
    for (fault, fix) in FAULTS {
        record(format!("{fault}/Real fix"), &mut || {
            real_saving(&mut app, fix)
        });
    }
    for (setting, set_up) in SETTINGS {
        let findings = LazyCell::new(|| priced(set_up));
        for (fault, _) in FAULTS {
            // One audit serves every sample. They go round its estimate and the two ends
            // of its spread, so that the stored interval is the audit's own.
            let mut places = (0..3).cycle();
            record(format!("{fault}/{setting}"), &mut || {
                estimate(&findings, fault)[places.next().unwrap()]
            });
        }
    }
}

fn started(set_up: impl FnOnce(&mut App)) -> App {
    let mut app = game::app();
    set_up(&mut app);
    no_gpu::start(&mut app);
    app
}

/// The median of five pairs of frames, with no audit.
fn real_saving(app: &mut App, fix: fn(&mut Fixes)) -> Duration {
    let mut fixed = Fixes::default();
    fix(&mut fixed);
    let mut frame = |fixes| {
        app.insert_resource(fixes).update();
        let start = Instant::now();
        app.update();
        start.elapsed()
    };
    let mut savings =
        [(); 5].map(|()| frame(Fixes::default()).saturating_sub(frame(fixed)));
    savings.sort();
    savings[2]
}

fn priced(set_up: fn(&mut App)) -> Vec<Finding> {
    let plugin = ChangeAuditPlugin::all().priced().ignore("army");
    let mut app = started(|app| set_up(app.add_plugins(plugin)));
    finish_pricing(&mut app);
    app.world().resource::<ChangeAudit>().findings().collect()
}

fn estimate(findings: &[Finding], fault: &str) -> [Duration; 3] {
    let finding = findings.iter().find(|it| it.type_name.ends_with(fault));
    let price = finding.and_then(|it| it.price.as_ref());
    let &Price { saving, spread, .. } = price.expect("the audit prices each fault");
    [saving, saving.saturating_sub(spread), saving + spread]
}
