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
        "CPU: {} ({}{} threads) · compiler: {} · SIMD level: {}",
        brand.unwrap_or(std::env::consts::ARCH),
        generation(),
        system.cpus().len(),
        env!("COMPILER"),
        InstructionSet::best().name()
    )
}

/// A virtual machine may call every generation just "AMD EPYC". These numbers tell them apart.
#[cfg(target_arch = "x86_64")]
fn generation() -> String {
    let (family, model) = family_and_model(std::arch::x86_64::__cpuid(1).eax);
    format!("family {family}, model {model}, ")
}

/// Elsewhere the brand names the core, as "Neoverse-N1" and "Apple M2" do.
#[cfg(not(target_arch = "x86_64"))]
fn generation() -> String {
    String::new()
}

/// Each number outgrew its four bits of the signature, and was given more.
#[cfg(target_arch = "x86_64")]
fn family_and_model(signature: u32) -> (u32, u32) {
    let (family, model) = (signature >> 8 & 0xf, signature >> 4 & 0xf);
    (family + (signature >> 20 & 0xff), model + (signature >> 12 & 0xf0))
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    #[test]
    fn generations_get_different_numbers() {
        let (zen_3, zen_5, ice_lake) = (0x00a0_0f11, 0x00b0_0f21, 0x0006_06a6);
        assert_eq!(
            [zen_3, zen_5, ice_lake].map(super::family_and_model),
            [(25, 1), (26, 2), (6, 106)]
        );
    }
}
