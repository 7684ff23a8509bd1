//! Slips in what is done with the content of a cell.

use super::parts::{all_differ, each_unit, no_repeat};
use super::{Model, in_some_passes, model};

const SUM_OF_1_TO_9: u32 = 45;
const PRODUCT_OF_1_TO_9: u32 = 362_880;
const XOR_OF_1_TO_9: u8 = 1;

fn in_every_unit(test: impl Fn([u8; 9]) -> bool + 'static) -> Model {
    model(move |board| each_unit(board, |_, _, cells| test(cells)))
}

pub fn blanks_not_skipped() -> Vec<Model> {
    let demands_a_full_board = in_every_unit(|cells| !cells.contains(&0) && no_repeat(cells));
    in_some_passes(|_, cells| all_differ(cells)).chain([demands_a_full_board]).collect()
}

/// What an 8-bit mask makes of each digit. A digit that is shifted out is as good as a blank.
pub fn nine_lost() -> Vec<Model> {
    let readings: [fn(u8) -> u8; 3] = [
        |digit| if digit == 9 { 0 } else { digit }, // 1 << (digit - 1)
        |digit| if digit >= 8 { 0 } else { digit }, // 1 << digit
        |digit| if digit == 9 { 1 } else { digit }, // a shift that wraps round
    ];
    readings.map(|read| in_every_unit(move |cells| no_repeat(cells.map(read)))).into()
}

pub fn arithmetic() -> Vec<Model> {
    let totals: [fn([u8; 9]) -> bool; 3] = [
        |cells| cells.map(u32::from).iter().sum::<u32>() == SUM_OF_1_TO_9,
        |cells| cells.map(u32::from).iter().product::<u32>() == PRODUCT_OF_1_TO_9,
        |cells| cells.iter().fold(0, |all, digit| all ^ digit) == XOR_OF_1_TO_9,
    ];
    // Toggling a bit for each digit finds a second copy, but a third cancels it.
    let mut models = vec![in_every_unit(|cells| {
        let copies = |digit| cells.iter().filter(|&&other| other == digit).count();
        cells.into_iter().all(|digit| digit == 0 || copies(digit) % 2 == 1)
    })];
    for total_is_right in totals {
        models.extend([
            in_every_unit(total_is_right),
            in_every_unit(move |cells| cells.contains(&0) || total_is_right(cells)),
        ]);
        models.extend(in_some_passes(move |_, cells| {
            if cells.contains(&0) { no_repeat(cells) } else { total_is_right(cells) }
        }));
    }
    models
}
