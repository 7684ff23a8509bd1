//! One run of a program, bounded in time and memory, that leaves nothing behind.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::replies::Replies;

const STDERR_KEPT: usize = 1 << 16;
const POLL: Duration = Duration::from_millis(1);

pub struct Run {
    pub stdout: Vec<u8>,
    /// The end of standard error.
    pub stderr: Vec<u8>,
    /// `None` if it had to be stopped.
    pub status: Option<ExitStatus>,
}

/// Runs `command` until it ends, takes longer than `time_limit`, or prints more than `output_limit`.
/// With `only_replies`, what a driver has not marked is dropped.
pub fn run(
    mut command: Command,
    input: Vec<u8>,
    time_limit: Duration,
    output_limit: usize,
    only_replies: bool,
    stop: &AtomicBool,
) -> io::Result<Run> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = Guard::spawn(command)?;

    // A thread for each pipe, so that a full one never blocks the others.
    let (mut stdin, stdout, stderr) =
        (child.0.stdin.take(), child.0.stdout.take(), child.0.stderr.take());
    // A program that stops reading shows that by its missing answers.
    thread::spawn(move || stdin.as_mut().map(|stdin| stdin.write_all(&input)));
    let trim = move |kept: &mut Vec<u8>| kept.truncate(output_limit + 1);
    let stdout = if only_replies {
        Drain::new(stdout.map(Replies::new), trim)
    } else {
        Drain::new(stdout, trim)
    };
    let stderr =
        Drain::new(stderr, |kept| drop(kept.drain(..kept.len().saturating_sub(STDERR_KEPT))));

    let start = Instant::now();
    let status = loop {
        if stop.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let status = child.0.try_wait()?;
        if status.is_some()
            || start.elapsed() > time_limit
            || stdout.with(|kept| kept.len()) > output_limit
        {
            break status;
        }
        thread::sleep(POLL);
    };
    drop(child);
    Ok(Run { stdout: stdout.finish(), stderr: stderr.finish(), status })
}

/// Stops the program and its children, however the run ends.
pub struct Guard(pub Child);

impl Guard {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // A group of its own, so that whatever it starts can be stopped with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().map(Self)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // These fail when there is nothing left to stop.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Reads a pipe to its end, and keeps what `trim` leaves.
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    fn new(
        pipe: Option<impl Read + Send + 'static>,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = kept.clone();
        let thread = thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend_from_slice(&buffer[..length]);
                trim(&mut kept);
            }
        });
        Self { kept, thread }
    }

    fn with<T>(&self, look: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        look(&mut self.kept.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// A process that has left the group may hold the pipe open, so this waits only so long.
    fn finish(self) -> Vec<u8> {
        let start = Instant::now();
        while !self.thread.is_finished() && start.elapsed() < Duration::from_secs(1) {
            thread::sleep(POLL);
        }
        self.with(std::mem::take)
    }
}
