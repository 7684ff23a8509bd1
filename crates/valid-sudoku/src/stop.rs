//! Ctrl-C and its kin. A solution runs in a process group of its own, which they don't reach.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A flag that these signals set from now on, in place of ending this process at once.
pub fn on_signal() -> Arc<AtomicBool> {
    let stop = Arc::default();
    #[cfg(unix)]
    let others = [signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let others = [];
    // These are Ctrl-C, Ctrl-\ and `kill`.
    for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&others) {
        // With no handler all works the same, but the signal may leave the solution running.
        let _ = signal_hook::flag::register(signal, Arc::clone(&stop));
    }
    stop
}
