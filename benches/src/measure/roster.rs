//! What a benchmark hands to the harness.

use anyhow::{Context, Result};

use super::contender::Contender;

/// Who takes part.
pub struct Roster {
    /// The contenders, in the order of their ids.
    pub contenders: Vec<Contender>,
    /// The instruction set that `core-simd` picks in this process, which every report names.
    pub simd_level: &'static str,
}

impl Roster {
    /// The contender called `name`.
    pub fn named(&self, name: &str) -> Result<&Contender> {
        let found = self.contenders.iter().find(|contender| contender.name == name);
        found.with_context(|| format!("no contender is called `{name}`"))
    }
}
