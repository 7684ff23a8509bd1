//! A solution that stays running, and times itself when it is asked.

use std::io::{self, Read, Write};
use std::process::{ChildStdin, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use sudoku_board::Board;

use super::file::{Built, Source};
use crate::oracle;
use crate::process::Guard;
use crate::replies::Replies;

/// An optimised build of a [`Source`], in a process that holds some boards.
pub struct Runner {
    // The process goes before its folder.
    _process: Guard,
    built: Built,
    requests: Option<ChildStdin>,
    replies: Receiver<u8>,
    verdicts: Vec<bool>,
}

impl Runner {
    /// Builds the solution, and checks its answers on `boards`, of which there may be 16,000.
    /// It has `timeout` for each reply.
    pub fn start(source: &Source, boards: &[Board], timeout: Duration) -> io::Result<Self> {
        let built = source.build_to_race(timeout)?;
        let mut command = built.program.command();
        // Python's sets collide differently from one run to the next, unless it has a seed.
        command
            .env("PYTHONHASHSEED", "36")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let (sender, replies) = mpsc::sync_channel(1 << 10);
        // The process and its reader inherit the CPU of the thread that starts them.
        let starter = thread::spawn(move || {
            Self::pin_this_thread();
            let mut process = Guard::spawn(command)?;
            let stdout = process.0.stdout.take();
            thread::spawn(move || {
                let bytes = io::BufReader::new(Replies::new(stdout?)).bytes();
                bytes.map_while(Result::ok).try_for_each(|byte| sender.send(byte).ok())
            });
            io::Result::Ok(process)
        });
        let mut process = starter.join().expect("starting a process does not panic")?;
        let requests = process.0.stdin.take();
        let verdicts = boards.iter().map(oracle::is_valid).collect();
        let mut runner = Self { _process: process, built, requests, replies, verdicts };
        for (number, board) in boards.iter().enumerate() {
            let answer = runner.ask(&board.to_string())?.to_lowercase();
            let right = if runner.verdicts[number] { ["true", "1"] } else { ["false", "0"] };
            if !right.contains(&&*answer) {
                return Err(io::Error::other(format!(
                    "its optimised build answers {answer:?} for {board}"
                )));
            }
        }
        Ok(runner)
    }

    /// Keeps this thread on the CPU that all runners share. Call it before timing them.
    ///
    /// A CPU that has just handed over a turn spins for a while. Where two CPUs are halves of
    /// one core, that slows the turn by half. Only Linux lets us choose.
    pub fn pin_this_thread() {
        #[cfg(target_os = "linux")]
        {
            use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
            let Ok(allowed) = sched_getaffinity(None) else { return };
            let Some(cpu) = (0..CpuSet::MAX_CPU).rfind(|&cpu| allowed.is_set(cpu)) else { return };
            let mut last = CpuSet::new();
            last.set(cpu);
            // If this fails, the race still runs, and its ± shows the harm.
            let _ = sched_setaffinity(None, &last);
        }
    }

    /// How long the function alone takes on `count` of the boards, going round from number `first`.
    pub fn time(&mut self, first: usize, count: usize) -> io::Result<Duration> {
        let reply = self.ask(&format!("{first} {count}"))?;
        let valid =
            (first..first + count).filter(|n| self.verdicts[n % self.verdicts.len()]).count();
        let nanoseconds =
            reply.strip_suffix(&format!(" {valid}")).and_then(|time| time.parse().ok());
        nanoseconds
            .map(Duration::from_nanos)
            .ok_or_else(|| io::Error::other("its answers changed during the race"))
    }

    fn ask(&mut self, request: &str) -> io::Result<String> {
        let crashed = || io::Error::other("its optimised build crashed during the race");
        let requests = self.requests.as_mut().ok_or_else(crashed)?;
        requests.write_all(format!("{request}\n").as_bytes()).map_err(|_| crashed())?;
        let (start, mut reply) = (Instant::now(), Vec::new());
        while start.elapsed() < self.built.program.timeout {
            if self.built.program.stop.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            match self.replies.recv_timeout(Duration::from_millis(50)) {
                Ok(b'\n') => return Ok(String::from_utf8_lossy(&reply).trim_end().into()),
                Ok(byte) => reply.push(byte),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(crashed()),
            }
        }
        Err(io::Error::other("its optimised build hung during the race"))
    }
}
