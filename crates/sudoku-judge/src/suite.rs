//! Which boards are asked about, and what happens at the first wrong answer.

use std::io;

use sudoku_board::{Board, Validator};

use crate::cases::{self, parse, with};
use crate::evidence::Evidence;
use crate::finding::{Finding, Outcome, Pass};
use crate::geometry::cell;
use crate::program::Running;
use crate::solution::{Function, Solution};
use crate::{Answer, Program};
use crate::{batches, diagnosis, nine_slots, oracle, state, strategies};

/// A program is started once for this many boards.
const BOARDS_AT_A_TIME: usize = 8191;

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Suite {
    /// About 25,000 boards: every one digit, every repeat, boards built to fool
    /// arithmetic, and random boards with their symmetries.
    Quick,
    /// About 1.6 million: also every board with two filled cells, and every
    /// multiset of digits in every unit.
    Thorough,
}

impl Suite {
    /// Judges a function.
    pub fn judge(self, is_valid: impl Fn(&Board) -> bool) -> Outcome {
        self.run(&mut Function(is_valid))
    }

    /// Judges a validator one board at a time, and then in batches: the same
    /// boards, and every length up to 130 with a bad board in each position.
    pub fn judge_validator(self, validator: &dyn Validator) -> Outcome {
        let pass = self.judge(|board| validator.is_valid(board))?;
        self.stages()
            .chain(batches::every_length())
            .try_for_each(|boards| batches::check(validator, boards))?;
        Ok(pass)
    }

    /// Judges a program.
    ///
    /// # Errors
    ///
    /// If the program can't be started, or its [`stop`](Program::stop) flag is set.
    pub fn judge_program(self, program: &Program) -> io::Result<Outcome> {
        let mut running = Running::new(program);
        let outcome = self.run(&mut running);
        running.error.map_or(Ok(outcome), Err)
    }

    fn run(self, solution: &mut dyn Solution) -> Outcome {
        let mut asked = 0;
        let mut answered_rightly = Vec::new();
        for boards in self.stages() {
            let answers = solution.answers(&boards);
            if let Some(at) = answers.iter().zip(&boards).position(|(got, b)| !got.is_right_for(b))
            {
                let got = answers[at].clone();
                // The earlier answers were all right, so there was no need to keep them.
                let earlier = self.stages().flatten().take(asked);
                let seen = earlier
                    .map(|board| (board, Answer::Verdict(oracle::is_valid(&board))))
                    .chain(boards.iter().copied().zip(answers));
                let mut evidence = Evidence::new(solution, seen.collect());
                return Err(investigate(&mut evidence, &answered_rightly, &boards[..=at], got));
            }
            asked += boards.len();
            if answered_rightly.len() < 100 {
                answered_rightly.extend(boards);
            }
        }
        Ok(Pass { boards: asked })
    }

    /// Small boards come first, so that a finding needs little shrinking.
    fn stages(self) -> impl Iterator<Item = Vec<Board>> {
        let one_digit = with([(cell(4, 2), 5)]);
        let mut named = vec![with([(0, 5), (1, 5)]), with([(0, 5)])];
        named.extend(cases::unsolvable().map(|(board, _)| board));
        named.extend([cases::EXAMPLE_1, cases::EXAMPLE_2, cases::SOLVED].map(parse));
        let opening = [vec![Board::EMPTY], vec![one_digit; 2], named, cases::one_cell()];

        let repeats = cases::peer_pairs()
            .flat_map(|(a, b)| (1..=9).map(move |digit| with([(a, digit), (b, digit)])));
        let any_two = cases::pairs().zip(0usize..).flat_map(|((a, b), n)| {
            let (digit, other) = ((n % 9) as u8 + 1, (n / 9 % 9) as u8 + 1);
            [with([(a, digit), (b, digit)]), with([(a, digit), (b, other)])]
        });
        let random = strategies::draw(strategies::symmetric_pair(), 2000)
            .chain(strategies::draw(strategies::blanked_pair(), 500))
            .flat_map(<[Board; 2]>::from);
        let exhaustive =
            (self == Self::Thorough).then(|| cases::two_cells().chain(cases::unit_multisets()));
        let mut rest = repeats
            .chain(any_two)
            .chain(cases::many_repeats())
            .chain(random)
            .chain(exhaustive.into_iter().flatten());

        let chunks = std::iter::repeat_with(move || {
            rest.by_ref().take(BOARDS_AT_A_TIME).collect::<Vec<_>>()
        });
        opening.into_iter().chain(chunks.take_while(|boards| !boards.is_empty()))
    }
}

/// The last board of `run` got the wrong answer `got`.
fn investigate(
    evidence: &mut Evidence,
    earlier: &[Board],
    run: &[Board],
    got: Answer,
) -> Box<Finding> {
    let Some(finding) = state::find(evidence, earlier, run, &got) else {
        return diagnosis::diagnose(evidence, Finding::new(run[run.len() - 1], got));
    };
    if finding.mistake.is_some() {
        return finding;
    }
    // An index past the end of a table can make answers depend on earlier boards too.
    nine_slots::find(evidence).unwrap_or(finding)
}
