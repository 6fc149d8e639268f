//! `cargo book measure`: runs a chapter's benchmarks and stores the results.

use std::{
    collections::HashMap,
    env::{self, consts},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use serde::Deserialize;
use walkdir::WalkDir;

use crate::{
    Workspace, fingerprint,
    results::{Benchmark, FORMAT, Results},
    text,
    timing::Timing,
};

/// Noise comes in bursts, so the suite runs this many times and the samples are pooled.
const PASSES: usize = 3;

/// Criterion's options for more samples of one benchmark that is still unsteady.
const MORE: [&str; 3] = ["--measurement-time=0.6", "--sample-size=40", "--exact"];

/// The nanoseconds for one run in each sample, by benchmark.
type Samples = HashMap<String, Vec<f64>>;

/// Measures the given chapters, or all of them if none is given.
pub fn measure(workspace: &Workspace, packages: &[String]) -> Result<()> {
    let all: Vec<_> = workspace.measured_packages().map(str::to_owned).collect();
    for package in packages {
        ensure!(
            all.contains(package),
            "`{package}` has no benchmarks; use one of {}",
            all.join(", ")
        );
    }
    for package in if packages.is_empty() { &all } else { packages } {
        measure_chapter(workspace, package)
            .and_then(|results| results.save(workspace, package))
            .with_context(|| {
                format!("{package} was not measured and keeps its old results")
            })?;
        eprintln!(
            "Wrote {}",
            workspace.show(&Results::path(workspace, package))
        );
    }
    Ok(())
}

fn measure_chapter(workspace: &Workspace, package: &str) -> Result<Results> {
    // Taken first, so that an edit during the run leaves the results stale.
    let fingerprint = fingerprint(workspace, package)?;
    let (suite, flags) = compile(workspace, package)?;
    let list = stdout(Command::new(&suite).args(["--bench", "--list"]))?;
    let ids: Vec<_> = list
        .lines()
        .filter_map(|line| line.strip_suffix(": benchmark"))
        .collect();
    ensure!(!ids.is_empty(), "its suite defines no benchmarks");

    let mut samples = Samples::new();
    for pass in 1..=PASSES {
        eprintln!(
            "Measuring {package}: {} benchmarks, pass {pass} of {PASSES}",
            ids.len()
        );
        run_pass(&suite, &[], &mut samples)?;
    }
    let timing = |samples: &Samples, id: &str| {
        let timing = samples.get(id).and_then(|times| Timing::of_samples(times));
        timing.with_context(|| format!("criterion left no result for `{id}`"))
    };
    let mut benchmarks = Vec::new();
    for id in ids {
        for _ in 0..PASSES {
            if timing(&samples, id)?.is_steady() {
                break;
            }
            run_pass(&suite, &[&MORE[..], &[id]].concat(), &mut samples)?;
        }
        benchmarks.push(Benchmark {
            id: id.to_owned(),
            timing: timing(&samples, id)?,
        });
    }

    let reported = |key: &str| {
        let value = list.lines().find_map(|line| line.strip_prefix(key));
        value
            .map(str::to_owned)
            .context("its suite must call `benches::describe_machine`")
    };
    Ok(Results {
        format: FORMAT,
        cpu: reported("Processor: ")?,
        simd: Some(reported("SIMD: ")?),
        threads: thread::available_parallelism()?.get(),
        platform: format!("{} {}", consts::ARCH, consts::OS),
        rustc: stdout(Command::new("rustc").arg("--version"))?
            .trim()
            .to_owned(),
        bevy: workspace.bevy_of(package).to_owned(),
        flags,
        fingerprint,
        benchmarks,
    })
}

/// Returns the suite's executable and the flags that it was built with.
fn compile(workspace: &Workspace, package: &str) -> Result<(PathBuf, String)> {
    let messages = stdout(
        Command::new("cargo")
            .current_dir(&workspace.root)
            .args(["bench", "--locked", "--package", "benches", "--no-run"])
            .args(["--bench", package, "--features", package])
            .arg("--message-format=json-render-diagnostics"),
    )?;
    let (mut suite, mut flags) = (None, Vec::new());
    for message in Message::parse_stream(messages.as_bytes()) {
        match message? {
            Message::CompilerArtifact(built) => suite = built.executable.or(suite),
            Message::BuildScriptExecuted(script) => {
                let ours = script.env.into_iter().filter(|it| it.0 == "BENCH_FLAGS");
                flags.extend(ours.map(|(_, value)| value));
            }
            _ => {}
        }
    }
    let overrides = env::vars_os()
        .map(|(name, value)| format!("{}={}", name.display(), value.display()))
        .filter(|setting| {
            ["RELEASE", "BENCH"]
                .iter()
                .any(|profile| setting.starts_with(&format!("CARGO_PROFILE_{profile}_")))
        });
    flags.extend(overrides);
    Ok((
        suite.context("Cargo built no benchmark")?.into(),
        flags.join(" "),
    ))
}

fn run_pass(suite: &Path, options: &[&str], samples: &mut Samples) -> Result<()> {
    #[derive(Deserialize)]
    struct Named {
        full_id: String,
    }
    #[derive(Deserialize)]
    struct Sampled {
        iters: Vec<f64>,
        times: Vec<f64>,
    }

    // Criterion keeps old results, even of benchmarks that are gone.
    let home = tempfile::tempdir()?;
    let mut command = Command::new(suite);
    stdout(
        command
            .args(["--bench", "--quiet"])
            .args(options)
            .env("CRITERION_HOME", home.path())
            .stdout(Stdio::inherit()),
    )?;

    for entry in WalkDir::new(home.path()) {
        let path = entry?.into_path();
        if path.ends_with("new/benchmark.json") {
            let Named { full_id } = serde_json::from_str(&text::read(&path)?)?;
            let sampled = text::read(&path.with_file_name("sample.json"))?;
            let Sampled { iters, times } = serde_json::from_str(&sampled)?;
            let each = times.iter().zip(iters).map(|(time, runs)| time / runs);
            samples.entry(full_id).or_default().extend(each);
        }
    }
    Ok(())
}

fn stdout(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {program}"))?;
    ensure!(
        output.status.success(),
        "{program} failed; its output is above"
    );
    Ok(String::from_utf8(output.stdout)?)
}
