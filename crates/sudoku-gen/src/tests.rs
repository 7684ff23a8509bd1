//! Each kind of board is what it says, and a seed always means the same boards.

use std::collections::HashSet;

use crate::{Board, Cell, Kind, boards};

fn clues(board: &Board) -> usize {
    board.cells().iter().filter(|&&cell| cell != 0).count()
}

fn first_conflict(board: &Board) -> Option<usize> {
    board.conflicts().map(|conflict| conflict.cells()[1].index()).min()
}

fn first_conflicts(kind: Kind) -> HashSet<Option<usize>> {
    boards(kind, 1, 0..2000).iter().map(first_conflict).collect()
}

#[test]
fn valid_kinds_are_valid_and_have_their_clues() {
    for (kind, expected) in [
        (Kind::Puzzle, 22..=36),
        (Kind::Solved, 81..=81),
        (Kind::Clues(0), 0..=0),
        (Kind::Clues(17), 17..=17),
        (Kind::Clues(200), 81..=81),
    ] {
        assert_eq!(first_conflicts(kind), HashSet::from([None]));
        let counts: HashSet<usize> = boards(kind, 1, 0..500).iter().map(clues).collect();
        assert_eq!(counts, expected.collect());
    }
}

#[test]
fn conflicts_are_where_the_kind_says() {
    assert_eq!(first_conflicts(Kind::EarlyConflict), (1..9).map(Some).collect());
    assert_eq!(first_conflicts(Kind::LateConflict), (72..81).map(Some).collect());
    for cell in Cell::all() {
        for board in boards(Kind::ConflictAt(cell), 1, 0..20) {
            assert_eq!(first_conflict(&board), Some(cell.index().max(1)));
        }
    }
}

#[test]
fn the_mix_is_half_valid_in_no_pattern() {
    let valid: Vec<bool> =
        boards(Kind::Mixed, 1, 0..4000).iter().map(|b| first_conflict(b).is_none()).collect();
    let changes = valid.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!((1850..2150).contains(&valid.iter().filter(|&&valid| valid).count()));
    assert!((1850..2150).contains(&changes));
}

/// Counts the rectangles `a b / b a`. Relabelling, transposing and swapping rows
/// or columns all keep that count, so one disguised pattern would give one value.
#[test]
fn solved_grids_differ_in_structure() {
    let rectangles = |board: &Board| {
        let at = |r: usize, c: usize| board.cells()[r * 9 + c];
        let pairs = || (0..9).flat_map(|a| (0..a).map(move |b| (a, b)));
        let corners = pairs().flat_map(|rows| pairs().map(move |columns| (rows, columns)));
        corners.filter(|&((r, s), (c, d))| at(r, c) == at(s, d) && at(r, d) == at(s, c)).count()
    };
    let counts: HashSet<usize> = boards(Kind::Solved, 1, 0..300).iter().map(rectangles).collect();
    assert!(counts.len() > 15, "{counts:?}");
}

#[test]
fn a_seed_gives_the_same_boards_everywhere() {
    let checksum = |seed| {
        let kinds =
            [Kind::Puzzle, Kind::Solved, Kind::EarlyConflict, Kind::LateConflict, Kind::Mixed];
        let all = kinds.into_iter().flat_map(|kind| boards(kind, seed, 0..300));
        all.flat_map(|board| *board.cells()).fold(0xcbf2_9ce4_8422_2325_u64, |hash, cell| {
            (hash ^ u64::from(cell)).wrapping_mul(0x100_0000_01b3)
        })
    };
    for threads in [1, 2, 7] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| checksum(36)), 8_862_570_876_459_404_785);
    }
    assert_ne!(checksum(36), checksum(37));
}
