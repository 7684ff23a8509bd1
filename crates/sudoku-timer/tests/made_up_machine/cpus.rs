//! The choice of a CPU, on made-up machines.

#[path = "../../src/fastest_cpu.rs"]
mod fastest_cpu;

use std::collections::HashMap;

/// Each of `per_cpu` is a file, with its number for each CPU.
fn choose(allowed: &[usize], atoms: Option<&str>, per_cpu: &[(&str, &[u32])]) -> Option<usize> {
    let mut files = HashMap::new();
    files.extend(atoms.map(|list| ("cpu_atom/cpus".to_owned(), format!("{list}\n"))));
    for (file, numbers) in per_cpu {
        for (cpu, number) in numbers.iter().enumerate() {
            files.insert(format!("system/cpu/cpu{cpu}/{file}"), format!("{number}\n"));
        }
    }
    fastest_cpu::choose(allowed.iter().copied(), |path| files.get(path).cloned())
}

const ALL: &[usize] = &[0, 1, 2, 3, 4, 5];
const FREQUENCY: &str = "cpufreq/cpuinfo_max_freq";

#[test]
fn on_intels_laptop_chips_the_slow_cores_come_last() {
    let kilohertz = [4_700_000, 4_700_000, 4_400_000, 4_400_000, 3_500_000, 900_000];
    assert_eq!(choose(ALL, Some("4-5"), &[(FREQUENCY, &kilohertz)]), Some(1));
    assert_eq!(choose(ALL, None, &[(FREQUENCY, &kilohertz)]), Some(1));
    assert_eq!(choose(ALL, Some("2-3,4,5"), &[("cpu_capacity", &[1024; 6])]), Some(1));
    assert_eq!(choose(&[3, 4, 5], Some("4-5"), &[(FREQUENCY, &kilohertz)]), Some(3));
    assert_eq!(choose(&[4, 5], Some("4-5"), &[(FREQUENCY, &kilohertz)]), Some(4));
}

#[test]
fn intels_low_power_cores_come_after_its_efficiency_cores() {
    let read = |file: &str| match file {
        "cpu_atom/cpus" => Some("2-3\n".into()),
        "cpu_lowpower/cpus" => Some("4-5\n".into()),
        _ => None,
    };
    let chosen = [0..6, 2..6, 4..6].map(|allowed| fastest_cpu::choose(allowed, read));
    assert_eq!(chosen, [Some(1), Some(3), Some(5)]);
}

#[test]
fn on_arm_they_may_come_first_and_have_the_faster_clock() {
    let kilohertz = [2_400_000, 2_400_000, 2_400_000, 2_400_000, 2_200_000, 2_200_000];
    let slow_first =
        [("cpu_capacity", &[414, 414, 414, 414, 1024, 1024][..]), (FREQUENCY, &kilohertz)];
    assert_eq!(choose(ALL, None, &slow_first), Some(5));
    assert_eq!(choose(ALL, None, &[("cpu_capacity", &[446, 1024, 1024, 871, 446, 446])]), Some(2));
}

#[test]
fn a_machine_that_reports_nothing_gets_its_last_cpu() {
    assert_eq!(choose(ALL, None, &[]), Some(5));
    assert_eq!(choose(&[], None, &[]), None);
}
