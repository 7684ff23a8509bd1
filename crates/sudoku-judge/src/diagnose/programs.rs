//! Judges programs and source files, and adds to a finding what only their own reports can tell.

use std::io;
use std::time::Duration;

use super::finding::{Answer, Finding, Outcome, Pass};
use super::mistake::Mistake;
use super::notes::{KEEPS_THE_FRACTION, ONLY_AS_PYTHON_2, ONLY_AS_PYTHON_3, PYTHON_2};
use crate::run::{
    Built, Dialect, Failure, Program, Reply, Running, Solution, Source, lacks_a_name, regex,
};
use crate::suite::Suite;

impl Suite {
    /// Judges a program.
    ///
    /// # Errors
    ///
    /// If the program can't be started, or its [`stop`](Program::stop) flag is set.
    pub fn judge_program(self, program: &Program) -> io::Result<Outcome> {
        Ok(self.ask(program)?)
    }

    fn ask(self, program: &Program) -> Result<Outcome, Failure> {
        let mut running = Running::new(program);
        let outcome = self.run(&mut running);
        running.error.map_or(Ok(outcome), Err)
    }
}

impl Source {
    /// Builds it and judges it. `timeout` is as in [`Program`].
    pub fn judge(&self, suite: Suite, timeout: Duration) -> io::Result<Outcome> {
        let mut as_python_2 = false;
        let judged =
            self.judge_with_any_tool(suite, timeout, |built| as_python_2 = built.as_python_2);
        // That it is Python 2 is only a guess, so it passes if it is right by either rules.
        let may_be_python_3 = match &judged {
            Ok(Ok(_)) => false,
            Ok(Err(finding)) => as_python_2 && self.is_right_as(Dialect::Python3, finding, timeout),
            // The rules of Python 2 may be why it does not even load.
            Err(failure) => !matches!(failure, Failure::Toolchain(..) | Failure::System(_)),
        };
        if may_be_python_3 && let Some(Ok(Ok(pass))) = self.judge_as_python_3(suite, timeout) {
            return Ok(Ok(Pass { note: Some(ONLY_AS_PYTHON_3), ..pass }));
        }

        let mut outcome = judged?;
        if let Err(finding) = &mut outcome {
            finding.language = Some(self.language());
        }
        match &mut outcome {
            Ok(_) if !as_python_2 => {}
            Ok(pass) if self.fails_as_python_3(suite, timeout) => {
                pass.note = Some(ONLY_AS_PYTHON_2)
            }
            Ok(pass) => pass.note = Some(PYTHON_2),
            Err(finding) if as_python_2 => finding.add_note(PYTHON_2),
            Err(finding) if self.is_right_as(Dialect::Floor, finding, timeout) => {
                finding.add_note(KEEPS_THE_FRACTION);
            }
            Err(_) => {}
        }
        Ok(outcome)
    }

    /// A crash on a missing name is the outcome only if no other toolchain does better.
    fn judge_with_any_tool(
        &self,
        suite: Suite,
        timeout: Duration,
        mut on_build: impl FnMut(&Built),
    ) -> Result<Outcome, Failure> {
        let mut first_crash = None;
        let judged = self.with_build_to_judge(timeout, |built| {
            on_build(&built);
            let outcome =
                judge_built(&built, suite).map_err(|it| built.blame_solution_if_named(it))?;
            if let Err(finding) = &outcome
                && matches!(&finding.reply, Reply::Crash(report) if lacks_a_name(report))
            {
                let failure = Failure::Solution(finding.to_string());
                first_crash.get_or_insert(outcome);
                return Err(failure);
            }
            Ok(outcome)
        });
        match (judged, first_crash) {
            (Err(Failure::Solution(_)), Some(outcome)) => Ok(outcome),
            (judged, _) => judged,
        }
    }

    /// Whether it is known to be wrong, or not to load, by the rules of Python 3.
    fn fails_as_python_3(&self, suite: Suite, timeout: Duration) -> bool {
        matches!(
            self.judge_as_python_3(suite, timeout),
            Some(Ok(Err(_)) | Err(Failure::Solution(_)))
        )
    }

    fn judge_as_python_3(
        &self,
        suite: Suite,
        timeout: Duration,
    ) -> Option<Result<Outcome, Failure>> {
        let python_3 = self.read_as(Dialect::Python3)?;
        Some(python_3.with_build_to_judge(timeout, |built| suite.ask(&built.program)))
    }

    /// Whether it is Python, and gets the finding's board right in this reading.
    fn is_right_as(&self, dialect: Dialect, finding: &Finding, timeout: Duration) -> bool {
        let is_right = |built: Built| {
            Ok(Running::new(&built.program).first_wrong(&finding.boards()).is_none())
        };
        let timeout = timeout.min(Duration::from_secs(2));
        self.read_as(dialect)
            .is_some_and(|it| it.with_build_to_judge(timeout, is_right).unwrap_or(false))
    }
}

fn judge_built(built: &Built, suite: Suite) -> Result<Outcome, Failure> {
    let mut finding = match suite.ask(&built.program)? {
        Ok(pass) => return Ok(Ok(pass)),
        Err(finding) => finding,
    };
    if !is_right_with_zeros(built, &finding, suite)? {
        explain(built, &mut finding)?;
        return Ok(Err(finding));
    }
    // What was left in memory differs from run to run. With a fixed pattern there, every run finds the same board.
    let poisoned = built.poisoned()?;
    let again = poisoned.as_ref().map(|poisoned| suite.ask(&poisoned.program)).transpose()?;
    let (built, mut finding) = match (&poisoned, again) {
        (Some(poisoned), Some(Err(again))) => (poisoned, again),
        _ => (built, finding),
    };
    (finding.mistake, finding.candidates, finding.symptoms) =
        (Some(Mistake::NeverInitialised), Vec::new(), None);
    explain(built, &mut finding)?;
    Ok(Err(finding))
}

/// Whether it passes once every variable starts as zeros. Then it reads one that it never set.
fn is_right_with_zeros(built: &Built, finding: &Finding, suite: Suite) -> Result<bool, Failure> {
    let Some(zeroed) = built.zeroed()? else { return Ok(false) };
    // This spares most wrong solutions the whole suite.
    if Running::new(&zeroed.program).first_wrong(&finding.boards()).is_some() {
        return Ok(false);
    }
    Ok(suite.ask(&zeroed.program)?.is_ok())
}

fn explain(built: &Built, finding: &mut Finding) -> Result<(), Failure> {
    let boards = finding.boards();
    match finding.reply.clone() {
        Reply::Crash(how) => {
            if let Some(failure) = built.refusal(&how).or_else(|| built.missing_library(&how)) {
                return Err(failure);
            }
            let (status, report) = how.split_once('\n').unwrap_or((&how, ""));
            finding.got = Answer::Crashed(format!("{status}\n{}", built.tidied(report)));
            let is_explained = finding.mistake == Some(Mistake::NeverInitialised);
            if let Some(cause) = likely_cause(report, finding).filter(|_| !is_explained) {
                finding.add_note(&format!("Likely cause: {cause}"));
            }
            finding.add_note(&built.version_note());
        }
        Reply::Hang(how) => {
            if let Some(line) = built.stuck_at(&boards)? {
                finding.got = Answer::Misbehaved(format!("{how} It was here:\n{line}"));
            }
        }
        _ => {}
    }
    finding.held = built.held_on(&boards, &finding.reply)?;
    let printed = built.printed_on(&boards)?;
    if !printed.is_empty() {
        let boards = if finding.previous.is_some() { "these two boards" } else { "this board" };
        finding.add_note(&format!("On {boards} it printed:\n{printed}"));
    }
    if !built.warnings.is_empty() {
        finding.add_note(&format!("The compiler warns:\n{}", built.warnings));
    }
    Ok(())
}

/// What a crash's report makes plain.
fn likely_cause(report: &str, finding: &Finding) -> Option<String> {
    let number = |pattern| regex(pattern).captures(report)?[1].parse::<u8>().ok();
    // Any other wrong index could be as large, so the board must hold that very digit.
    if let Some(code @ b'1'..=b'9') =
        number(r"(?i)(?:index(?: is|:| out of range)?|shift exponent) \[?(\d+)\b")
        && finding.board.cells().contains(&(code - b'0'))
    {
        let digit = char::from(code);
        return Some(format!(
            "{code} is the code of the character '{digit}', used without `- '1'`."
        ));
    }
    let never_made = r#"invoke "java\.util\.\w*(Set|Map|List)\.|entry in nil map|'NoneType' (object has no attribute 'add'|is not iterable)|of (null|undefined) \(reading '(has|add)'"#;
    let causes = [
        (
            never_made,
            "this set was never made. An array of sets starts out null, so make a set for every index that is used.",
        ),
        (
            "not a valid value for type '_?[Bb]ool'",
            "this table was never initialised. Declare it with `= {0}`.",
        ),
        (
            "OutOfMemoryError|MemoryError|heap out of memory",
            "it went past the limit on memory. Does a loop add to a list without end?",
        ),
    ];
    causes.into_iter().find(|(sign, _)| regex(sign).is_match(report)).map(|(_, cause)| cause.into())
}
