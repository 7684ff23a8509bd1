//! Why the variants rank as they do: `cargo bench --bench experiments`.

mod ends;
mod files;
mod follow_ups;
mod inputs;
mod lab;
mod languages;
mod memory;
#[cfg(feature = "other-crates")]
mod other_crates;
mod programs;
mod targets;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use clap::builder::PossibleValuesParser;
use lab::Lab;
use programs::Missing;
use sudoku_bench::measure::{machine, workloads};
use sudoku_bench::report::page::{self, Section};
use sudoku_bench::report::{self, publish};

type Experiment = fn(&Lab) -> Result<Section>;

const EXPERIMENTS: &[(&str, Experiment)] = &[
    ("ranking", inputs::ranking),
    ("targets", targets::against_the_peer),
    ("instruction-sets", targets::instruction_sets),
    ("batch-length", targets::batch_length),
    ("clues", inputs::clues),
    ("conflict", inputs::first_conflict),
    ("corpus", memory::corpus_size),
    ("memory", memory::beyond_the_cache),
    ("threads", memory::threads),
    ("end-to-end", ends::making_the_board),
    ("pitfalls", ends::pitfalls),
    ("languages", languages::approach_by_language),
    ("files", files::against_wc),
    ("board-size", follow_ups::board_size),
    ("solver-worst-case", follow_ups::solver_worst_case),
    #[cfg(feature = "other-crates")]
    ("solver", other_crates::solvers),
    #[cfg(feature = "other-crates")]
    ("other-crates", other_crates::validators),
];

/// `cargo results` passes its names to `--bench work` too, which makes this section.
const WORK: &str = "work";

/// Measures why the variants rank as they do.
#[derive(Parser)]
struct Args {
    /// The experiments to run [default: all]
    #[arg(value_parser = PossibleValuesParser::new(EXPERIMENTS.iter().map(|e| e.0).chain([WORK])))]
    names: Vec<String>,
    /// Write the results into docs/results.md and the README
    #[arg(long)]
    publish: bool,
    /// Run everything once on tiny inputs, and report no figures
    #[arg(long, conflicts_with = "publish")]
    test: bool,
    /// `cargo bench` passes this, and `cargo test` does not.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    report::exit_status(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let testing = args.test || !args.bench;
    let file = workloads::from_environment()?;
    ensure!(
        !args.publish || file.is_none() && !testing,
        "published results come from `cargo bench` on generated boards: unset SUDOKU_BOARDS"
    );
    let lab = Lab::new(testing, file);

    println!("{}", machine::describe());
    let (mut sections, mut failed) = (Vec::new(), Vec::new());
    for &(name, run) in EXPERIMENTS {
        if !args.names.is_empty() && !args.names.iter().any(|wanted| wanted == name) {
            continue;
        }
        let outcome = run(&lab);
        let disturbance = lab.take_disturbance();
        let mut section = match outcome {
            Ok(section) => section,
            Err(error) => {
                println!("\n{name}: skipped, because {error:#}");
                failed.extend((!error.is::<Missing>()).then_some(name));
                continue;
            }
        };
        if testing {
            publish::check_place_for(name)?;
            println!("{name}: ran");
            continue;
        }
        println!("\n## {name}\n\n{}", section.text());
        if let Some(warning) = disturbance {
            println!("\n{warning}");
            section.caption += &format!("\n{warning}");
        }
        if args.publish {
            publish::section(name, &section)?;
        }
        sections.push(section);
    }
    if !testing {
        let path = page::path(env!("CARGO_TARGET_TMPDIR"), "experiments");
        page::write(&path, &sections.iter().map(Section::html).collect::<String>())?;
        println!("\nWith charts: {}", path.display());
    }
    ensure!(failed.is_empty(), "these experiments went wrong: {}", failed.join(", "));
    Ok(())
}
