//! A solution that stays running, and times itself when it is asked.

use std::io::{self, BufReader, Read, Write};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use subprocess::Redirection;
use sudoku_board::Board;

use super::{Built, Dialect, Source};
use crate::run::programs::failure::Failure;
use crate::run::programs::marks::ReplyFilter;
use crate::run::programs::process::{KillOnDrop, LONGEST_START};
use crate::suite::{cases, oracle};

/// An optimised build of a [`Source`], in a process that holds some boards.
pub struct Runner {
    // Fields are dropped in order, so the process ends before its folder is deleted.
    process: KillOnDrop,
    built: Built,
    replies: Receiver<u8>,
    verdicts: Vec<bool>,
}

impl Runner {
    /// Builds the solution, and checks its answers on `boards`, of which there may be 16,000,
    /// and on a repeat in each row, column and box.
    /// It has `timeout` for each reply.
    pub fn start(source: &Source, boards: &[Board], timeout: Duration) -> io::Result<Self> {
        // What looks like Python 2 may be right only as Python 3.
        let runner = Self::start_in_its_dialect(source, boards, timeout).or_else(|failure| {
            let Some(python_3) = source.read_as(Dialect::Python3) else { return Err(failure) };
            Self::start_in_its_dialect(&python_3, boards, timeout).map_err(|_| failure)
        });
        Ok(runner?)
    }

    fn start_in_its_dialect(
        source: &Source,
        boards: &[Board],
        timeout: Duration,
    ) -> Result<Self, Failure> {
        source.with_build(source.language.to_race, timeout, |built| {
            // A process times every board that it was asked about, so the exam gets one of its own.
            let Self { built, .. } = Self::start_built(built, &cases::exam())?;
            Self::start_built(built, boards)
        })
    }

    fn start_built(built: Built, boards: &[Board]) -> Result<Self, Failure> {
        let exec = built.program.exec().arg("race");
        let exec =
            exec.stdin(Redirection::Pipe).stdout(Redirection::Pipe).stderr(Redirection::Null);
        let (sender, replies) = mpsc::sync_channel(1 << 10);
        // The process and its reader inherit the CPU of the thread that starts them.
        let starter = thread::spawn(move || {
            sudoku_timer::pin_this_thread();
            let mut process = KillOnDrop::start(exec)?;
            let (stdout, mut filter) = (process.0.stdout.take(), ReplyFilter::default());
            thread::spawn(move || {
                let bytes = BufReader::new(stdout?).bytes().map_while(Result::ok);
                bytes
                    .filter(|&byte| filter.is_reply(byte))
                    .try_for_each(|byte| sender.send(byte).ok())
            });
            io::Result::Ok(process)
        });
        let process = starter.join().expect("starting a process does not panic");
        let process = process.map_err(|error| built.program.cannot_run(error))?;
        let verdicts = boards.iter().map(oracle::is_valid).collect();
        let mut runner = Self { process, built, replies, verdicts };
        for (number, board) in boards.iter().enumerate() {
            let time_to_start = if number == 0 { LONGEST_START } else { Duration::ZERO };
            let answer = runner.ask(&board.to_string(), time_to_start)?.to_lowercase();
            let right = if runner.verdicts[number] { ["true", "1"] } else { ["false", "0"] };
            if !right.contains(&&*answer) {
                return Err(Failure::Solution(format!(
                    "its optimised build answers {answer:?} for {board}"
                )));
            }
        }
        Ok(runner)
    }

    /// The toolchain that runs it, and its version. It may not be the [first choice](Source::runtime).
    #[must_use]
    pub fn runtime(&self) -> String {
        self.built.recipe.toolchain.name(self.built.source.language)
    }

    /// How long the function alone takes on `count` of the boards, going round from number `first`.
    pub fn time(&mut self, first: usize, count: usize) -> io::Result<Duration> {
        let reply = self.ask(&format!("{first} {count}"), Duration::ZERO)?;
        let valid =
            (first..first + count).filter(|n| self.verdicts[n % self.verdicts.len()]).count();
        let nanoseconds =
            reply.strip_suffix(&format!(" {valid}")).and_then(|time| time.parse().ok());
        nanoseconds
            .map(Duration::from_nanos)
            .ok_or_else(|| io::Error::other("its answers changed during the race"))
    }

    fn ask(&mut self, request: &str, extra_time: Duration) -> Result<String, Failure> {
        let crashed = || Failure::Solution("its optimised build crashed during the race".into());
        let requests = self.process.0.stdin.as_mut().ok_or_else(crashed)?;
        requests.write_all(format!("{request}\n").as_bytes()).map_err(|_| crashed())?;
        let (start, mut reply) = (Instant::now(), Vec::new());
        while start.elapsed() < self.built.program.timeout + extra_time {
            if self.built.program.stop.load(Ordering::Relaxed) {
                return Err(Failure::System(io::ErrorKind::Interrupted.into()));
            }
            match self.replies.recv_timeout(Duration::from_millis(50)) {
                Ok(b'\n') => return Ok(String::from_utf8_lossy(&reply).trim_end().into()),
                Ok(byte) => reply.push(byte),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(crashed()),
            }
        }
        Err(Failure::Solution("its optimised build hung during the race".into()))
    }
}
