//! Boards whose only fault is in one unit, or in as few as can be.
//!
//! A short cut, such as trusting the sums of a full board, goes unnoticed as long as some other
//! unit shows the fault too. On these boards none does. Each grid below is given other digits,
//! thinned out, and moved round the board, which brings its fault to every unit.
//! `docs/practice/check.py` gets these grids too.

use itertools::iproduct;
use sudoku_board::Board;

use super::cases::{SOLVED, from_fn, parse, peer_pairs, without};
use super::geometry::{CELLS, Kind, LAST, cell};
use super::oracle;

/// Complete grids with few repeats, and the digits to put for their 1 to 9.
pub struct Family {
    /// The fault that matters is in row 1 of the first grid, and in box 1 of the others.
    pub grids: &'static [&'static str],
    pub digits: &'static [&'static str],
}

/// What one unit has twice, others must lack. So a complete grid has at least two faulty rows in a
/// band, or else four boxes in a rectangle, or else the six boxes that lie off a diagonal.
pub const FAMILIES: [Family; 6] = [
    // The first unit has 1 in place of 2, and relabelling lets each digit be the one that repeats. In the rectangle, one cell
    // of each repeat has the same place in its box, for a short cut that skips this place.
    Family {
        grids: &[
            "543681719976352284182479365498536172231947658657128493869213547315794826724865931",
            "164298753597634812813527694249163578672859341385471269431786925956342187728915436",
            "478936215513472689691285743156347928289651374734198562865729431327514896942863157",
        ],
        digits: &[
            "123456789",
            "234567891",
            "345678912",
            "456789123",
            "567891234",
            "678912345",
            "789123456",
            "891234567",
            "912345678",
        ],
    },
    // It has 1 and 2 in place of 3 and 4. As 4 and 7 for 5 and 6, that keeps every sum and XOR.
    // As 1 and 6 for 2 and 3, it keeps every product.
    Family {
        grids: &[
            "781921256569834743234576198193485672428697315675312984952743861816259437347168529",
            "296548173128763954517934628849176235435291867673852491362415789984327516751689342",
            "925348617261795384187634529736129845842561973519872436378456192453917268694283751",
        ],
        digits: &["475612389", "162345789"],
    },
    // It has 1, 2 and 3 in place of 4, 5 and 6. As 1, 5 and 6 for 2, 3 and 7, that keeps the sums of the squares too.
    Family {
        grids: &[
            "812371293645954876739628145576483912924167538381592467168239754457816329293745681",
            "281946375793564128132857694956371842845192736467283951619435287374628519528719463",
            "872569413321647589193854267746123895938712654215938746657481932469375128584296371",
        ],
        digits: &["156237489"],
    },
    // A faulty unit has three digits three times each, and none twice. Those of a magic square keep every sum.
    Family {
        grids: &[
            "213132321546546465798798978387615249621489753459273816132967584865324197974851632",
            "123456789231564897312645978456789123564897231645978312789123456897231564978312645",
        ],
        digits: &["159267348", "267348159", "348159267"],
    },
    // A solved grid with a 5 written three times into its first unit, and five times. Other kinds
    // of unit are faulty too, but only a few cells have to go to mend those.
    Family {
        grids: &[
            "534578512672195348198342567859761423426853791713924856961537284287419635345286179",
            "534678912652195348195342567859761423426853791713924856961537284287419635345286179",
        ],
        digits: &["123456789"],
    },
    Family {
        grids: &[
            "554558512672195348198342567859761423426853791713924856961537284287419635345286179",
            "554678912655195348195342567859761423426853791713924856961537284287419635345286179",
        ],
        digits: &["123456789"],
    },
];

/// About 7,000 boards, all invalid.
pub fn boards() -> impl Iterator<Item = Board> {
    let grids = FAMILIES
        .iter()
        .flat_map(|family| iproduct!(family.grids.iter().enumerate(), family.digits));
    let thinned = grids.flat_map(|((place, grid), digits)| {
        let (grid, kind) = (parse(grid), if place == 0 { Kind::Row } else { Kind::Box });
        let digit = |index: usize| digits.as_bytes()[usize::from(grid.cells()[index]) - 1] - b'0';
        from_complete_to_sparse(from_fn(digit), kind.cells(0))
    });
    thinned.flat_map(everywhere).chain(solved_but_for_one_slip())
}

/// The grid itself, then less one cell, and then with ever fewer clues and a fault in `unit` alone.
fn from_complete_to_sparse(grid: Board, unit: [usize; 9]) -> [Board; 8] {
    let keeping = |board: &Board, keeps: &dyn Fn(usize) -> bool| {
        from_fn(|i| if keeps(i) { board.cells()[i] } else { 0 })
    };
    let clashes: Vec<(usize, usize)> = oracle::clashes(&grid).collect();
    let alone =
        keeping(&grid, &|i| unit.contains(&i) || !clashes.iter().any(|&(_, later)| later == i));
    let one_in = |step: usize| keeping(&alone, &|i| unit.contains(&i) || i % step == 0);

    let repeated = grid.cells()[oracle::clashes(&alone).next().expect("the unit is faulty").0];
    let harmless =
        unit.into_iter().find(|&i| grid.cells()[i] != repeated).expect("it has other digits");
    let one_digit =
        |board: &Board| keeping(board, &|i| !unit.contains(&i) || board.cells()[i] == repeated);
    [
        grid,
        without(&grid, &[CELLS - 1]),
        alone,
        without(&alone, &[harmless]),
        one_in(2),
        one_in(5),
        one_digit(&one_in(4)),
        one_digit(&one_in(CELLS)),
    ]
}

/// The board in 18 positions, which take its first row to every row and column, and its first box to every box.
fn everywhere(board: Board) -> impl Iterator<Item = Board> {
    iproduct!(0..3, 0..3, [false, true]).map(move |(down, across, is_turned)| {
        from_fn(|index| {
            let (r, c) =
                if is_turned { (LAST - index % 9, index / 9) } else { (index / 9, index % 9) };
            let row = (r / 3 + down) % 3 * 3 + (r + across) % 3;
            let column = (c / 3 + across) % 3 * 3 + (c + down) % 3;
            board.cells()[cell(row, column)]
        })
    })
}

/// Complete grids with one wrong digit, or with two cells of a unit swapped.
fn solved_but_for_one_slip() -> impl Iterator<Item = Board> {
    let solved = *parse(SOLVED).cells();
    let changed =
        (0..CELLS).map(move |at| from_fn(|i| if i == at { solved[i] % 9 + 1 } else { solved[i] }));
    changed.chain(peer_pairs().map(move |(a, b)| {
        let mut cells = solved;
        cells.swap(a, b);
        from_fn(|i| cells[i])
    }))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use sudoku_board::Unit;

    use super::*;
    use crate::suite::cases::filled;

    fn faulty(board: &Board) -> BTreeSet<Unit> {
        board.conflicts().map(|conflict| conflict.unit()).collect()
    }

    fn digits_in(board: &Board, unit: Unit) -> Vec<u8> {
        unit.cells().filter_map(|cell| board.get(cell)).collect()
    }

    #[test]
    fn every_unit_is_faulty_alone_with_a_digit_twice_and_thrice_on_sparse_and_nearly_full_boards() {
        let mut seen = HashSet::new();
        for board in boards() {
            let faulty = Vec::from_iter(faulty(&board));
            assert!(!faulty.is_empty(), "{board}");
            if let [unit] = faulty[..] {
                let digits = digits_in(&board, unit);
                let most =
                    digits.iter().map(|a| digits.iter().filter(|b| a == *b).count()).max().unwrap();
                seen.insert((unit, most, filled(&board).len() / 10));
            }
        }
        let wanted = [(2, 0), (2, 2), (2, 4), (2, 7), (3, 0), (3, 2), (3, 7)];
        for (unit, (most, tens_of_clues)) in iproduct!(Vec::from_iter(Unit::all()), wanted) {
            assert!(seen.contains(&(unit, most, tens_of_clues)), "{unit} {most} {tens_of_clues}");
        }
    }

    #[test]
    fn every_unit_is_among_the_fewest_faulty_ones_of_a_complete_board_whose_sums_are_right() {
        let sums_are_right =
            |board: &Board| Unit::all().all(|unit| digits_in(board, unit).iter().sum::<u8>() == 45);
        let faults: Vec<_> = boards().filter(sums_are_right).map(|board| faulty(&board)).collect();
        for unit in Unit::all() {
            let fewest = if matches!(unit, Unit::Box(_)) { 4 } else { 2 };
            assert!(
                faults.iter().any(|units| units.len() == fewest && units.contains(&unit)),
                "{unit}"
            );
        }
    }
}
