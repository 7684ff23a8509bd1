//! What a measurement was taken on.

use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// The CPU, the compiler with any flags, and the SIMD level, on one line.
pub fn describe(simd_level: &str) -> String {
    format!("CPU: {} · compiler: {} · SIMD level: {simd_level}", cpu(), env!("COMPILER"))
}

/// The CPU alone.
pub fn cpu() -> String {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let brand =
        system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|brand| !brand.is_empty());
    let brand = brand.unwrap_or(std::env::consts::ARCH);
    format!("{brand} ({}{} threads)", generation(), system.cpus().len())
}

/// A virtual machine may call every generation just "AMD EPYC". These numbers tell them apart.
/// Elsewhere the brand names the core, as "Neoverse-N1" and "Apple M2" do.
fn generation() -> String {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = raw_cpuid::CpuId::new().get_feature_info() {
        return format!("family {}, model {}, ", cpu.family_id(), cpu.model_id());
    }
    String::new()
}
