//! `--baseline`: times a saved run's code beside today's.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, thread};

use anyhow::{Context, Result};
use itertools::Itertools;
use sudoku_timer::{Change, Contender, Plan};

use super::worker::{self, Remote, Worker};
use super::{baselines, executables};
use crate::measure::job::Progress;
use crate::report::comparison::Outcome;
use crate::report::ranking::Cell;

/// Starting the workers takes time too, so the pairs get this share of what the race does.
const SHARE_OF_THE_BUDGET: f64 = 0.8;

/// The cells whose old code can be timed again, by their place, each with that code's executable.
pub struct Rematch<'a> {
    name: &'a str,
    entries: Vec<(usize, PathBuf)>,
}

impl<'a> Rematch<'a> {
    /// Looks each cell up in the run called `name`, and gives an outcome to those that can't be timed.
    ///
    /// It comes before any timing, so that a broken baseline costs no wait.
    pub fn prepare(home: &Path, name: &'a str, cells: &mut [Cell]) -> Result<Self> {
        let (mut entries, mut found) = (Vec::new(), HashMap::new());
        for (place, cell) in cells.iter_mut().enumerate() {
            let Some(saved) = baselines::load(&home.join(cell.id()).join(name))? else {
                cell.outcome = Some(Outcome::New);
                continue;
            };
            if saved
                .boards
                .is_some_and(|boards| boards != baselines::fingerprint_of_boards(cell.workload))
            {
                cell.outcome = Some(Outcome::OtherBoards);
            } else if let Some(executable) = saved.executable {
                if !found.contains_key(&executable) {
                    let path = working_executable(home, &executable, cell)
                        .with_context(|| advice(name))?;
                    found.insert(executable.clone(), path);
                }
                entries.push((place, found[&executable].clone()));
            } else {
                cell.outcome = Some(Outcome::OnlyFigure(saved.time));
            }
        }
        Ok(Self { name, entries })
    }

    /// Gives the other cells their outcome.
    pub fn run(self, plan: Plan, threshold: f64, cells: &mut [Cell]) -> Result<()> {
        if self.entries.is_empty() {
            return Ok(());
        }
        // In a thread of its own, so that criterion is not confined to one CPU afterwards.
        let changes =
            thread::scope(|scope| scope.spawn(|| self.time(plan, threshold, cells)).join());
        let changes = changes.expect("it does not panic").with_context(|| advice(self.name))?;
        for (&(place, _), change) in self.entries.iter().zip(changes) {
            cells[place].outcome = Some(Outcome::Timed(change, change.verdict(threshold)));
        }
        Ok(())
    }

    fn time(&self, plan: Plan, threshold: f64, cells: &[Cell]) -> Result<Vec<Change>> {
        sudoku_timer::pin_this_thread();
        let workloads = self.entries.iter().map(|&(place, _)| cells[place].workload);
        let opening = worker::opening(workloads.unique_by(|workload| workload.name));
        // Today's code runs in a worker too, so that nothing but the code differs.
        let today = env::current_exe()?;
        let start = || {
            let new = Worker::start(&today, &opening)?;
            // Ids that were saved at different times have different executables.
            let mut old = HashMap::new();
            for path in self.entries.iter().map(|(_, path)| path).unique() {
                old.insert(path, Worker::start(path, &opening)?);
            }
            let versions = |(place, path): &(usize, PathBuf)| {
                let (id, boards) = (cells[*place].id(), cells[*place].workload.boards.len());
                [&old[path], &new].map(|worker| Remote {
                    worker: worker.clone(),
                    id: id.clone(),
                    boards,
                })
            };
            Ok(self.entries.iter().map(versions).collect())
        };
        let plan = Plan { budget: plan.budget.mul_f64(SHARE_OF_THE_BUDGET), ..plan };
        let progress = Progress::new("Comparing", plan.budget);
        plan.compare(threshold, start, |spent| progress.show(spent))
    }
}

/// The saved executable, once it has taken a turn on one of the cell's boards.
fn working_executable(home: &Path, fingerprint: &str, cell: &Cell) -> Result<PathBuf> {
    let path = executables::find(home, fingerprint)?;
    let worker = Worker::start(&path, &worker::opening([cell.workload].into_iter()))?;
    Remote { worker, id: cell.id(), boards: 1 }.time(0, 1)?;
    Ok(path)
}

fn advice(name: &str) -> String {
    format!(
        "cannot time the baseline `{name}`, so save it again from the old code with --save-baseline {name}"
    )
}
