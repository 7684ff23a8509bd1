//! What a measurement was taken on.

use core_simd::{InstructionSet, Validator};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// The CPU, the compiler with any flags, and the SIMD level, on one line.
pub fn describe() -> String {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let brand =
        system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|brand| !brand.is_empty());
    format!(
        "CPU: {} ({} threads) · compiler: {} · SIMD level: {}",
        brand.unwrap_or(std::env::consts::ARCH),
        system.cpus().len(),
        env!("COMPILER"),
        InstructionSet::best().name()
    )
}
