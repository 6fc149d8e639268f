//! What a suite tells `cargo book measure` about the processor.

use fearless_simd::{Level, Simd, dispatch};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// [`Suite`](crate::Suite) calls this. A suite that drives criterion itself must do so.
pub fn describe_machine() {
    let cpus = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
    let system = System::new_with_specifics(cpus);
    let name = system.cpus().first().map_or("unknown", |cpu| cpu.brand());
    // Asked inside `dispatch!`, which a build flag can hold below what the processor has.
    let level = dispatch!(Level::new(), simd => simd.level());
    println!("Processor: {}\nSIMD: {}", name.trim(), name_of(level));
}

fn name_of(level: Level) -> &'static str {
    match level {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(_) => "AVX-512",
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(_) => "AVX2",
        #[cfg(target_arch = "x86_64")]
        Level::Sse4_2(_) => "SSE4.2",
        #[cfg(target_arch = "x86_64")]
        Level::Sse2(_) => "SSE2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "Neon",
        _ => "the target's baseline",
    }
}
