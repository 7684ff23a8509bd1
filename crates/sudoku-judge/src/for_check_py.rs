//! The boards and the sentences that `check.py` takes from the judge, as a Python module.

use itertools::Itertools;

use crate::diagnose::notes;
use crate::suite::cases::{EXAMPLE_1, SAME_TOTALS, SOLVED};
use crate::suite::few_faults::FAMILIES;

/// For `cargo pages`, and no part of the API.
#[doc(hidden)]
#[must_use]
pub fn module_for_check_py() -> String {
    // For these values, Rust's `Debug` writes Python.
    let texts = [
        ("PYTHON_2", notes::PYTHON_2),
        ("ONLY_AS_PYTHON_2", notes::ONLY_AS_PYTHON_2),
        ("ONLY_AS_PYTHON_3", notes::ONLY_AS_PYTHON_3),
        ("KEEPS_THE_FRACTION", notes::KEEPS_THE_FRACTION),
        ("MAY_NOT_BE_MINIMAL", notes::MAY_NOT_BE_MINIMAL),
        ("WHAT_IT_HELD", notes::WHAT_IT_HELD),
        ("EXAMPLE", EXAMPLE_1),
        ("SOLVED", SOLVED),
    ];
    let texts = texts.iter().map(|(name, text)| format!("{name} = {text:?}\n")).join("");
    let totals = SAME_TOTALS.map(|digits| digits.iter().join(""));
    let families =
        FAMILIES.iter().map(|it| format!("    ({:?}, {:?}),\n", it.grids, it.digits)).join("");
    format!(
        "\"\"\"Made by `cargo pages` from the judge's notes.rs, cases.rs and few_faults.rs, which explain it.\"\"\"\n\n\
         {texts}SAME_TOTALS = {totals:?}\nFEW_FAULTS = [\n{families}]\n"
    )
}
