//! Which contenders are counted, and on which workloads.

use anyhow::{Context, Result};
use regex::Regex;

use crate::measure::workloads::Workload;

pub struct Selection {
    filters: Vec<Regex>,
    /// The workload for a contender that is named alone.
    usual: &'static str,
}

impl Selection {
    /// No filter selects every contender.
    pub fn new(patterns: &[String], usual: &'static str) -> Result<Self> {
        let filter = |pattern: &String| {
            Regex::new(pattern)
                .ok()
                .with_context(|| format!("`{pattern}` is no regular expression"))
        };
        let everyone = [String::new()];
        let patterns = if patterns.is_empty() { &everyone } else { patterns };
        Ok(Self { filters: patterns.iter().map(filter).collect::<Result<_>>()?, usual })
    }

    pub fn has(&self, workload: &Workload, contender: &str) -> bool {
        self.filters.iter().any(|filter| {
            if filter.is_match(contender) {
                workload.name == self.usual
            } else {
                filter.is_match(&format!("{}/{contender}", workload.name))
            }
        })
    }
}
