//! One run of a program, bounded in time, output and memory, that leaves nothing behind.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[cfg(unix)]
use subprocess::ExecExt;
use subprocess::{Exec, ExitStatus, Job, Redirection};

use super::marks::{self, ReplyFilter};
use super::memory;

const BYTES_KEPT: usize = 1 << 20;
/// How often the limits and the flag to stop are looked at.
const TICK: Duration = Duration::from_millis(40);

/// How long a runtime may take to start. None of that is the solution's time.
pub const LONGEST_START: Duration = Duration::from_secs(30);

/// What a process is there for, which decides how its limits apply.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A compiler, or a question about a version. It may use any amount of memory.
    Tool,
    /// Code to be judged, whose time runs from its start.
    Program,
    /// A driver whose solution is known to load. Its time runs from when it says that it has.
    Driver,
}

pub struct Limits<'a> {
    pub role: Role,
    pub time: Duration,
    /// More output than this ends the run. Without it, the rest of a long output is dropped.
    pub output: Option<usize>,
    /// Whether to drop what a driver has not marked.
    pub only_replies: bool,
    pub stop: &'a AtomicBool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Success,
    Failure(ExitStatus),
    OutOfTime,
    OutOfMemory,
    EndlessOutput,
}

#[derive(Clone, Debug)]
pub struct Run {
    /// The start of standard output, and the end of standard error.
    pub stdout: String,
    pub stderr: String,
    pub end: End,
    /// Whether its time had begun to run: see [`Role`].
    pub has_started: bool,
}

pub fn run(exec: Exec, input: String, limits: &Limits) -> io::Result<Run> {
    let exec = exec.stdin(input.into_bytes()).stdout(Redirection::Pipe).stderr(Redirection::Pipe);
    let mut job = KillOnDrop::start(exec)?;
    let mut pipes = job.0.communicate()?.limit_time(TICK).limit_size(BYTES_KEPT);
    let (mut stdout, mut stderr, mut filter) = (Vec::new(), Vec::new(), ReplyFilter::default());
    let (mut start, mut status) = (Instant::now(), None::<ExitStatus>);
    let mut has_started = limits.role != Role::Driver;
    let end = loop {
        let (mut out, mut errors) = (Vec::new(), Vec::new());
        let is_closed = match pipes.read_to(&mut out, &mut errors) {
            Err(error) if error.kind() != io::ErrorKind::TimedOut => return Err(error),
            result => result.is_ok() && out.len() + errors.len() < BYTES_KEPT,
        };
        if !has_started && (marks::says_loaded(&out) || marks::says_loaded(&errors)) {
            (start, has_started) = (Instant::now(), true);
        }
        stdout
            .extend(out.into_iter().filter(|&byte| !limits.only_replies || filter.is_reply(byte)));
        stdout.truncate(BYTES_KEPT);
        stderr.extend(errors);
        stderr.drain(..stderr.len().saturating_sub(BYTES_KEPT));

        if limits.stop.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        } else if limits.output.is_some_and(|limit| stdout.len() > limit) {
            break End::EndlessOutput;
        } else if let Some(status) = status {
            break if status.success() { End::Success } else { End::Failure(status) };
        }
        // Once it has ended, one more round reads what is left in the pipes.
        status = job.0.wait_timeout(if is_closed { TICK } else { Duration::ZERO })?;
        let time = if has_started { limits.time } else { limits.time + LONGEST_START };
        let is_capped = limits.role != Role::Tool;
        if status.is_none() && start.elapsed() > time {
            break End::OutOfTime;
        } else if status.is_none() && is_capped && memory::is_past_the_limit(job.0.pid()) {
            break End::OutOfMemory;
        }
    };
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
    Ok(Run { stdout, stderr, end, has_started })
}

/// Stops the program and its children, however the run ends.
pub struct KillOnDrop(pub Job);

impl KillOnDrop {
    pub fn start(exec: Exec) -> io::Result<Self> {
        // A group of its own, so that whatever it starts can be stopped with it.
        #[cfg(unix)]
        let exec = exec.setpgid();
        exec.start().map(Self)
    }
}

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        // These fail when there is nothing left to stop.
        #[cfg(unix)]
        let _ = rustix::process::Pid::from_raw(self.0.pid() as i32)
            .map(|group| rustix::process::kill_process_group(group, rustix::process::Signal::KILL));
        let _ = self.0.kill();
    }
}
