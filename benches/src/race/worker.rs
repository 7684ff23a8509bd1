//! An executable of the race, as a process that takes a turn when it is asked.
//!
//! A saved executable outlives the release that built it, so this protocol must stay as it is:
//!
//! - The variable [`WORKER`] is set, and there are no arguments.
//! - It reads the workloads: a line with a name, and then a line for each board. An empty line ends them.
//! - To `FIRST COUNT ID` it replies `~NANOSECONDS` on a line of its own. Other lines are a variant's printing.
//! - It ends when its input does. So it can't outlive the race, however that ends.

use std::cell::RefCell;
use std::collections::HashMap;
use std::env;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use sudoku_board::Board;

use crate::measure::contender::Contender;
use crate::measure::workloads::Workload;

const WORKER: &str = "SUDOKU_RACE_WORKER";

pub fn is_one() -> bool {
    env::var_os(WORKER).is_some()
}

/// The worker's side.
pub fn serve(contenders: &[Contender]) -> Result<()> {
    let mut lines = io::stdin().lines().map_while(Result::ok);
    let mut workloads: Vec<(String, Vec<Board>)> = Vec::new();
    for line in lines.by_ref().take_while(|line| !line.is_empty()) {
        match (line.parse(), workloads.last_mut()) {
            (Ok(board), Some((_, boards))) => boards.push(board),
            _ => workloads.push((line, Vec::new())),
        }
    }
    let mut jobs = HashMap::new();
    for (name, boards) in &workloads {
        for contender in contenders {
            jobs.insert(format!("{name}/{}", contender.name), contender.job(boards));
        }
    }
    for line in lines {
        let (first, count, id) =
            line.splitn(3, ' ').collect_tuple().context("a request has three parts")?;
        let job = jobs.get_mut(id).with_context(|| format!("this executable has no {id}"))?;
        let reply = format!("\n~{}\n", job.time(first.parse()?, count.parse()?).as_nanos());
        if io::stdout().write_all(reply.as_bytes()).is_err() {
            break;
        }
    }
    Ok(())
}

/// What a worker reads first.
pub fn opening<'a>(workloads: impl Iterator<Item = &'a Workload>) -> String {
    let lines = workloads
        .map(|workload| format!("{}\n{}\n", workload.name, workload.boards.iter().join("\n")));
    lines.collect::<String>() + "\n"
}

/// The race's side. The process is stopped when this is dropped.
pub struct Worker {
    executable: PathBuf,
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Worker {
    pub fn start(executable: &Path, opening: &str) -> Result<Rc<RefCell<Self>>> {
        let mut command = Command::new(executable);
        command.env(WORKER, "1").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process =
            command.spawn().with_context(|| format!("cannot start {}", executable.display()))?;
        let replies = BufReader::new(process.stdout.take().expect("it is piped"));
        let mut worker = Self { executable: executable.into(), process, replies };
        worker.send(opening)?;
        Ok(Rc::new(RefCell::new(worker)))
    }

    fn send(&mut self, text: &str) -> Result<()> {
        let requests = self.process.stdin.as_mut().expect("it is piped");
        requests.write_all(text.as_bytes()).map_err(|_| self.has_ended())
    }

    fn receive(&mut self) -> Result<Duration> {
        for line in self.replies.by_ref().split(b'\n') {
            let line = line?;
            let number = line.strip_prefix(b"~").and_then(|number| str::from_utf8(number).ok());
            if let Some(nanoseconds) = number.and_then(|number| number.parse().ok()) {
                // A coarse clock may read 0, and times are divided by each other.
                return Ok(Duration::from_nanos(u64::max(nanoseconds, 1)));
            }
        }
        bail!(self.has_ended())
    }

    fn has_ended(&mut self) -> anyhow::Error {
        match self.process.wait() {
            Ok(status) => anyhow!("{} ended early, with {status}", self.executable.display()),
            Err(error) => error.into(),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // These fail when there is nothing left to stop.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// One id in a worker.
pub struct Remote {
    pub worker: Rc<RefCell<Worker>>,
    pub id: String,
    pub boards: usize,
}

impl sudoku_timer::Contender for Remote {
    type Error = anyhow::Error;

    fn inputs(&self) -> usize {
        self.boards
    }

    fn time(&mut self, first: usize, count: usize) -> Result<Duration> {
        let mut worker = self.worker.borrow_mut();
        worker.send(&format!("{first} {count} {}\n", self.id))?;
        worker.receive()
    }
}
