//! `cargo book`.

use std::{env, io, path::Path, process::ExitCode};

use anyhow::{Context, Result};
use book_builder::{Embed, Html, Workspace, measure};
use clap::{Parser, Subcommand};
use mdbook_driver::MDBook;
use mdbook_preprocessor::Preprocessor;

/// Builds the book from the chapters' code, snapshots and results.
#[derive(Parser)]
#[command(bin_name = "cargo book")]
struct Arguments {
    /// Open the book in a browser
    #[arg(long, global = true)]
    open: bool,
    /// Mark faults in the pages instead of failing, to preview unfinished work
    #[arg(long, global = true)]
    draft: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the benchmarks, rewrite benches/results/ and build with the new figures
    Measure {
        /// The chapters to measure [default: all]
        packages: Vec<String>,
    },
    /// What `mdbook build` calls
    #[command(hide = true)]
    Preprocess,
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    if let Some(Command::Preprocess) = arguments.command {
        let (context, book) = mdbook_preprocessor::parse_input(io::stdin())?;
        return Ok(serde_json::to_writer(
            io::stdout(),
            &Embed.run(&context, book)?,
        )?);
    }
    let here = env::current_dir()?;
    let root = here
        .ancestors()
        .find(|folder| folder.join("book.toml").exists())
        .context("no book.toml here or above; run this inside the book's checkout")?;
    if let Some(Command::Measure { packages }) = &arguments.command {
        measure(&Workspace::load(root)?, packages)?;
    }
    build(root, &arguments)
}

fn build(root: &Path, arguments: &Arguments) -> Result<()> {
    let mut book = MDBook::load(root)?;
    if arguments.draft {
        book.config.set("preprocessor.embed.draft", true)?;
    }
    // Takes the place of the command in book.toml, which has the same name.
    book.with_preprocessor(Embed).with_renderer(Html).build()?;
    let index = book.build_dir_for("html").join("index.html");
    println!("The book is at {}", index.display());
    if arguments.open {
        opener::open(&index).context("no browser opened; open the file above by hand")?;
    }
    Ok(())
}
