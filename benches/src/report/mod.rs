//! Figures as tables, charts and pages.

pub mod chart;
pub mod comparison;
pub mod disturbance;
pub mod ids;
pub mod page;
pub mod publish;
pub mod race_page;
pub mod ranking;
pub mod table;
pub mod target;

use std::process::ExitCode;

/// Ends a program. An error is the user's to mend, so it gets no backtrace.
pub fn exit_status(outcome: anyhow::Result<()>) -> ExitCode {
    outcome.inspect_err(|error| eprintln!("error: {error:#}")).map_or(1, |()| 0).into()
}
