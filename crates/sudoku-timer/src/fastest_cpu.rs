//! Which CPU is a fast one, on a chip that has two kinds.

/// A fastest of the `allowed` CPUs. `read` gives the text of a file in `/sys/devices`.
///
/// Of equals it takes the last, since the first handles most of the interrupts.
pub fn choose(
    allowed: impl Iterator<Item = usize>,
    read: impl Fn(&str) -> Option<String>,
) -> Option<usize> {
    // Intel lists its efficiency cores, Arm rates each core, and most chips give a top frequency.
    let efficiency_cores = read("cpu_atom/cpus").unwrap_or_default();
    allowed.max_by_key(|&cpu| {
        let number =
            |file| read(&format!("system/cpu/cpu{cpu}/{file}"))?.trim().parse::<u64>().ok();
        let is_performance_core = !is_listed(cpu, &efficiency_cores);
        (is_performance_core, number("cpu_capacity"), number("cpufreq/cpuinfo_max_freq"), cpu)
    })
}

/// A list looks like `8-15,18`.
fn is_listed(cpu: usize, list: &str) -> bool {
    list.trim().split(',').any(|range| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        matches!((first.parse(), last.parse()), (Ok(first), Ok(last)) if (first..=last).contains(&cpu))
    })
}
