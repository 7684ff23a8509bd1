//! Why the variants rank as they do: `cargo bench --bench experiments`.

#[path = "../contenders.rs"]
mod contenders;
mod cost_model;
mod data_set;
mod fast_variants;
mod files;
mod follow_ups;
mod inputs;
mod lab;
mod languages;
mod memory;
#[cfg(feature = "other-crates")]
mod other_crates;
mod pitfalls;
mod programs;
mod sample_files;
mod steps;
mod ways_in;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use clap::builder::PossibleValuesParser;
use lab::{Lab, Purpose};
use programs::Missing;
use sudoku_bench::measure::{counts, machine, workloads};
use sudoku_bench::report::page::{self, Section};
use sudoku_bench::report::{self, publish, target};

type Experiment = fn(&Lab) -> Result<Section>;

const EXPERIMENTS: &[(&str, Experiment)] = &[
    ("ranking", inputs::ranking),
    ("targets", fast_variants::against_the_peer),
    ("ways-in", ways_in::against_the_peer),
    ("data-set", data_set::against_the_peer),
    ("text", ways_in::from_text),
    ("cost-model", cost_model::against_measured_times),
    ("steps", steps::one_by_one),
    ("instruction-sets", fast_variants::instruction_sets),
    ("batch-length", fast_variants::batch_length),
    ("clues", inputs::clues),
    ("conflict", inputs::first_conflict),
    ("corpus", memory::corpus_size),
    ("memory", memory::beyond_the_cache),
    ("threads", memory::threads),
    ("end-to-end", pitfalls::making_the_board),
    ("pitfalls", pitfalls::pitfalls),
    ("languages", languages::approach_by_language),
    ("files", files::against_wc_and_python),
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
    /// For `cost-model`, which starts this program again under Valgrind.
    #[arg(long, hide = true, num_args = 3)]
    counted: Option<Vec<PathBuf>>,
}

fn main() -> ExitCode {
    report::exit_status(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    if let Some(arguments) = args.counted {
        return counts::be_counted(&cost_model::roster(), &arguments);
    }
    let simd_level = contenders::roster().simd_level;
    let purpose = match (args.bench && !args.test, args.publish) {
        (false, _) => Purpose::Test,
        (true, false) => Purpose::Print,
        (true, true) => Purpose::Publish,
    };
    let file = workloads::from_environment()?;
    ensure!(
        !args.publish || file.is_none() && purpose == Purpose::Publish,
        "published results come from `cargo bench` on generated boards: unset SUDOKU_BOARDS"
    );
    let lab = Lab::new(purpose, file);

    let machine = machine::describe(simd_level);
    println!("{machine}");
    let (mut html, mut kept, mut failed) = (String::new(), Vec::new(), Vec::new());
    for &(name, run) in EXPERIMENTS {
        if !args.names.is_empty() && !args.names.iter().any(|wanted| wanted == name) {
            continue;
        }
        match (run(&lab), lab.take_disturbance()) {
            (Err(error), _) if error.is::<Missing>() => {
                println!("\n{name}: skipped, because {error}")
            }
            (Err(error), _) => {
                eprintln!("\n{name}: failed: {error:#}");
                failed.push(name);
            }
            (Ok(_), _) if lab.is_testing() => {
                publish::check_place_for(name)?;
                println!("{name}: ran");
            }
            (Ok(mut section), disturbance) => {
                if let Some(how) = &disturbance {
                    section.caption += &format!("\nThis run was disturbed: {how}.");
                    kept.extend(args.publish.then_some(name));
                }
                println!("\n## {name}\n\n{}", section.text());
                if args.publish && disturbance.is_none() {
                    publish::section(name, &section, simd_level)?;
                }
                html += &section.html();
            }
        }
    }
    if !html.is_empty() {
        let path = target::directory(env!("CARGO_TARGET_TMPDIR")).join("experiments.html");
        page::write(&path, &machine, &html)?;
        println!("\nWith charts: {}", path.display());
    }
    if !kept.is_empty() {
        let kept = kept.join(" ");
        println!(
            "Still disturbed, so the published tables stay. To try again: cargo results {kept}"
        );
    }
    ensure!(failed.is_empty(), "these experiments failed: {}", failed.join(", "));
    Ok(())
}
