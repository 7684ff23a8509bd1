//! Which CPU is a fast one, on a chip that has several kinds.

/// A fastest of the `allowed` CPUs. `read` gives the text of a file in `/sys/devices`.
///
/// Of equals it takes the last, since the first handles most of the interrupts.
pub fn choose(
    allowed: impl Iterator<Item = usize>,
    read: impl Fn(&str) -> Option<String>,
) -> Option<usize> {
    // Intel lists its slower kinds of core, Arm rates each core, and most chips give a top frequency.
    let [low_power_cores, efficiency_cores] =
        ["cpu_lowpower/cpus", "cpu_atom/cpus"].map(|file| read(file).unwrap_or_default());
    allowed.max_by_key(|&cpu| {
        let number =
            |file| read(&format!("system/cpu/cpu{cpu}/{file}"))?.trim().parse::<u64>().ok();
        let kind = (!is_listed(cpu, &low_power_cores), !is_listed(cpu, &efficiency_cores));
        (kind, number("cpu_capacity"), number("cpufreq/cpuinfo_max_freq"), cpu)
    })
}

/// A list looks like `8-15,18`.
fn is_listed(cpu: usize, list: &str) -> bool {
    list.trim().split(',').any(|range| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        matches!((first.parse(), last.parse()), (Ok(first), Ok(last)) if (first..=last).contains(&cpu))
    })
}
