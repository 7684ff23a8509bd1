/// Keeps this thread, and the processes that it then starts, on one of the fastest CPUs.
/// It is always the same one.
///
/// Call it before giving turns to other processes. Two CPUs need not be equally fast. And one
/// that has just handed over a turn spins for a while: where two CPUs are halves of one core,
/// that slows the turn by half. Only Linux lets us choose, so elsewhere this does nothing.
pub fn pin_this_thread() {
    #[cfg(target_os = "linux")]
    {
        use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
        let Ok(allowed) = sched_getaffinity(None) else { return };
        let allowed = (0..CpuSet::MAX_CPU).filter(|&cpu| allowed.is_set(cpu));
        let read = |file: &str| std::fs::read_to_string(format!("/sys/devices/{file}")).ok();
        let Some(cpu) = crate::fastest_cpu::choose(allowed, read) else { return };
        let mut only = CpuSet::new();
        only.set(cpu);
        // If this fails, the turns still run, and their spread shows the harm.
        let _ = sched_setaffinity(None, &only);
    }
}
