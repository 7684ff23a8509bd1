//! Which variants have a batch kernel of their own.
//!
//! Rust can't say whether a trait's default method was replaced, and a flag would be one
//! more thing for a learner to forget. But `validate_batch` panics on slices of unequal
//! length, and a panic knows its file: the trait's default is in `sudoku-board`.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use sudoku_board::{Board, Validator};

thread_local! {
    /// Is `Some` while this thread probes, and then takes the file of its panic.
    static PROBE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Whether `variant` replaces [`Validator::validate_batch`].
pub fn has_own_batch(variant: &dyn Validator) -> bool {
    file_that_refuses(variant) != file_that_refuses(&NoBatch)
}

fn file_that_refuses(variant: &dyn Validator) -> Option<String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            PROBE.with_borrow_mut(|probe| match (probe, info.location()) {
                (Some(file), Some(location)) => *file = location.file().into(),
                _ => usual(info),
            });
        }));
    });
    PROBE.set(Some(String::new()));
    let _ = panic::catch_unwind(AssertUnwindSafe(|| variant.validate_batch(&[], &mut [false])));
    PROBE.take()
}

struct NoBatch;

impl Validator for NoBatch {
    fn name(&self) -> &'static str {
        "no batch"
    }

    fn is_valid(&self, _: &Board) -> bool {
        unreachable!("the probe has no boards")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_kernel_is_noticed_with_no_flag() {
        let has = |name| has_own_batch(sudoku_lineup::by_name(name).unwrap());
        assert_eq!(["bitmask", "branchless", "simd"].map(has), [false, false, true]);
    }
}
