//! The cap on a solution's memory.
//!
//! It is watched and not set as a limit of the system: sanitizers, Java and Go all reserve
//! far more addresses than they use, and would not start under one.

use std::iter::successors;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Far enough below 1 GiB that a program is stopped before it gets there.
pub const LIMIT_IN_MIB: u64 = 768;

/// Whether the process and all that it has started hold more than the limit.
pub fn is_past_the_limit(root: u32) -> bool {
    let mut system = System::new();
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, memory);
    let is_ours = |&process: &&Process| {
        let ancestors = successors(Some(process), |child| system.process(child.parent()?));
        // Windows reuses ids, so ancestors may go round in a circle.
        ancestors.take(16).any(|ancestor| ancestor.pid() == Pid::from_u32(root))
    };
    system.processes().values().filter(is_ours).map(Process::memory).sum::<u64>()
        > LIMIT_IN_MIB << 20
}
