//! `cargo workshop`.

mod cargo;
mod check;
mod doctor;
mod exercise;
mod hints;
mod kit;
mod output;
mod program;
mod watch;
mod workshop;

use std::{process::ExitCode, sync::atomic::Ordering, time::Duration};

use anstream::{eprintln, print, println};
use anyhow::Result;
use clap::{Args, Parser, Subcommand};

use crate::workshop::Workshop;

/// The book's exercises. With no command, starts the next one and checks it on
/// every save.
#[derive(Parser)]
#[command(bin_name = "cargo workshop")]
struct Arguments {
    /// Stop a check that has run this long, not counting the compiler
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    time_limit: u64,
    /// Keep Cargo off the network
    #[arg(long, global = true)]
    offline: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check an exercise on every save
    Watch(Choice),
    /// Show every exercise and its state
    List,
    /// Create your copy of an exercise, unless you have one
    Start(Choice),
    /// Check your copy once
    Check(Choice),
    /// Show the next hint
    Hint(Choice),
    /// Print the solved file
    Solution(Choice),
    /// Move your copy to a backup, and start afresh
    Reset(Choice),
    /// Check the toolchain and build Bevy ahead of time
    Doctor,
    /// Pack sources, dependencies and the book for a room with no network
    Kit,
}

#[derive(Args, Default)]
struct Choice {
    /// The exercise [default: the first that is not solved]
    name: Option<String>,
}

pub fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let workshop = Workshop::find()?;
    cargo::OFFLINE.store(arguments.offline, Ordering::Relaxed);
    let limit = Duration::from_secs(arguments.time_limit);
    let chosen = |choice: Choice| workshop.choose(choice.name.as_deref());
    match arguments
        .command
        .unwrap_or(Command::Watch(Choice::default()))
    {
        Command::Watch(Choice { name: None }) => {
            watch::watch(&workshop, workshop.unsolved().next(), limit)?;
        }
        Command::Watch(choice) => watch::watch(&workshop, Some(chosen(choice)?), limit)?,
        Command::List => workshop.list(),
        Command::Start(choice) => chosen(choice)?.start()?,
        Command::Check(choice) => {
            if !check::until_settled(chosen(choice)?, limit)? {
                return Ok(ExitCode::FAILURE);
            }
        }
        Command::Hint(choice) => hints::show_next(chosen(choice)?)?,
        Command::Solution(choice) => print!("{}", chosen(choice)?.solution()?),
        Command::Reset(choice) => chosen(choice)?.reset()?,
        Command::Doctor => doctor::doctor(&workshop)?,
        Command::Kit => {
            println!("The kit is at {}", kit::pack(&workshop.root)?.display())
        }
    }
    Ok(ExitCode::SUCCESS)
}
