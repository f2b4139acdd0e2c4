//! The `applylab` command.

mod cli {
    pub mod run;
}

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

/// See what kubectl does to an object, without a cluster.
#[derive(Parser)]
#[command(name = "applylab", version)]
enum Command {
    /// Run shell and kubectl commands against a simulated cluster
    Run(cli::run::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Run(args) => cli::run::run(&args),
    };
    outcome.unwrap_or_else(|error| {
        if error.kind() != ErrorKind::BrokenPipe {
            eprintln!("applylab: {error}");
        }
        ExitCode::from(2)
    })
}
