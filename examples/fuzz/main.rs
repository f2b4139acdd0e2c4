//! Feeds the engine damaged copies of the project's own transcripts, examples, lessons and saves.
//!
//! `make fuzz` runs each target in turn. A run prints one input for each place that panics, and any that is slow.

mod mutate;
mod targets;

use std::collections::BTreeSet;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::Parser;
use mutate::Mutator;
use targets::Target;

const SLOW: Duration = Duration::from_secs(5);

static LAST_PANIC: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));

#[derive(Parser)]
struct Arguments {
    /// What to fuzz; everything if none is named.
    targets: Vec<Target>,
    /// How long to spend on each.
    #[arg(long, default_value_t = 120)]
    seconds: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    panic::set_hook(Box::new(|panic| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = (panic.location().map(ToString::to_string).unwrap_or_default(), panic.to_string());
        }
    }));
    let targets = if arguments.targets.is_empty() { Target::ALL.to_vec() } else { arguments.targets };
    let mut faults = BTreeSet::new();
    for target in targets {
        let seeds = target.seeds();
        let mut mutator = Mutator::new(arguments.seed);
        let (started, mut runs) = (Instant::now(), 0);
        while started.elapsed().as_secs() < arguments.seconds {
            let (seed, other) = (mutator.pick(&seeds), mutator.pick(&seeds));
            let input = mutator.mutate(&seed.text, &other.text, target.is_quoted());
            let began = Instant::now();
            let has_panicked = panic::catch_unwind(AssertUnwindSafe(|| (seed.feed)(&input))).is_err();
            let (place, message) = match LAST_PANIC.lock() {
                Ok(last) if has_panicked => last.clone(),
                _ if began.elapsed() > SLOW => (input.clone(), format!("took {:?}", began.elapsed())),
                _ => Default::default(),
            };
            if !place.is_empty() && faults.insert(place) {
                println!("{message}\n{input:?}\n");
            }
            runs += 1;
        }
        println!("{target:?}: {runs} inputs, {} faults so far", faults.len());
    }
    ExitCode::from(u8::from(!faults.is_empty()))
}
