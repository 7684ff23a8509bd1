//! Where the boards are in a chain of rows.
//!
//! A sheet's empty row may be a gap or nine blanks, and `3,,,,,,,,` a title or a row.
//! So every framing that fits is tried. Those that make the fewest boards win, and only
//! the boards on which they all agree are read. Whether a board is valid never decides.

use super::chain::{Chain, Doubt, Filler, Reading, Rows, nine_from};
use super::even_gaps;
use super::placed_row::Gap;

const FRAMINGS: [fn(&Chain) -> Vec<Reading>; 4] =
    [even_gaps::readings, without_empty_rows, unevenly_spaced, in_bands];

/// The boards that are certain, or `None` if no framing fits.
pub fn boards(chain: &Chain) -> Option<Vec<Rows>> {
    if chain.fillers == [None; 9] {
        let only_board = vec![nine_from(0)];
        return chain.can_be_boards(&only_board).then_some(only_board);
    }
    let mut readings: Vec<Reading> = FRAMINGS.iter().flat_map(|framing| framing(chain)).collect();
    readings.retain(|reading| chain.can_be_boards(&reading.certain));
    for reading in readings.iter_mut().filter(|it| chain.takes_a_header_for_a_row(&it.certain)) {
        reading.doubt = reading.doubt.max(Doubt::HeaderAsRow);
    }
    let best = readings.iter().map(|reading| (reading.boards, reading.doubt)).min()?;
    readings.retain(|reading| (reading.boards, reading.doubt) == best);
    let agreed =
        |board: &&Rows| readings.iter().all(|other| other.certain.binary_search(board).is_ok());
    Some(readings[0].certain.iter().filter(agreed).copied().collect())
}

/// No board has an empty row, and any number of them stand between boards or bands.
fn without_empty_rows(chain: &Chain) -> Vec<Reading> {
    let written: Vec<usize> = (0..chain.rows.len()).filter(|&at| !chain.is_empty(at)).collect();
    let is_label = |&at: &usize| matches!(chain.fillers[at], Some(Filler::Header | Filler::Title));
    let (labels, boards) = written.as_rchunks::<9>();
    let steps = |board: &Rows| [1, 2, 3, 4, 5, 6, 7, 8].map(|row| board[row] - board[row - 1]);
    let is_regular = |[a, b, band, c, d, other_band, e, f]: [usize; 8]| {
        [b, c, d, e, f] == [a; 5] && band == other_band
    };
    let fits = !boards.is_empty()
        && labels.iter().all(is_label)
        && boards.iter().all(|board| is_regular(steps(board)) && steps(board) == steps(&boards[0]));
    Vec::from_iter(fits.then(|| Reading {
        boards: boards.len(),
        doubt: Doubt::None,
        certain: boards.to_vec(),
    }))
}

/// Some filler between every two boards, but not always as much. It is too loose to say where
/// a board starts, but it keeps such sheets from being read as more boards with no gaps.
fn unevenly_spaced(chain: &Chain) -> Vec<Reading> {
    let length = chain.rows.len();
    // The fewest boards among the first rows, if the next board may start after them.
    let mut fewest: Vec<Option<usize>> = vec![None; length + 2];
    fewest[0] = Some(0);
    for at in 0..=length {
        let is_filler = match chain.fillers.get(at) {
            Some(Some(Filler::Number)) => chain.is_numbered(at),
            filler => filler.is_none_or(Option::is_some),
        };
        let after_board =
            at.checked_sub(9).and_then(|start| fewest[start]).map(|boards| boards + 1);
        fewest[at + 1] = fewest[at].into_iter().chain(after_board).min().filter(|_| is_filler);
    }
    let boards = fewest[length + 1].filter(|&boards| boards > 1);
    Vec::from_iter(boards.map(|boards| Reading {
        boards,
        doubt: Doubt::UnevenGaps,
        certain: Vec::new(),
    }))
}

/// Where boards are spaced like their bands, a band of two or four rows spoils only its own.
fn in_bands(chain: &Chain) -> Vec<Reading> {
    let places: Vec<usize> = (0..chain.rows.len()).collect();
    let bands: Vec<&[usize]> =
        places.chunk_by(|_, &next| chain.rows[next].gap == Gap::NONE).collect();
    let gap_before = |band: &[usize]| chain.rows[band[0]].gap;
    let fits = bands.len() > 3
        && bands.len().is_multiple_of(3)
        && bands.iter().all(|band| (2..=4).contains(&band.len()))
        && bands[1..].iter().all(|band| gap_before(band) == gap_before(bands[1]));
    let sound = bands.chunks(3).filter(|board| board.iter().all(|band| band.len() == 3));
    let certain = sound.map(|board| nine_from(board[0][0]));
    Vec::from_iter(fits.then(|| Reading {
        boards: bands.len() / 3,
        doubt: Doubt::DamagedBoard,
        certain: certain.collect(),
    }))
}
