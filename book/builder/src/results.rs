//! The files in `benches/results/`.

use std::{io::ErrorKind, path::PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::{Workspace, text, timing::Timing};

pub const FORMAT: u32 = 2;

/// One chapter's timings, and where and how they were taken.
#[derive(Serialize, Deserialize)]
pub struct Results {
    pub format: u32,
    pub cpu: String,
    /// The instructions that run-time dispatch chose. Format 1 did not record them.
    pub simd: Option<String>,
    pub threads: usize,
    pub platform: String,
    pub rustc: String,
    pub bevy: String,
    pub flags: String,
    pub fingerprint: String,
    /// In the order that the suite defines them.
    pub benchmarks: Vec<Benchmark>,
}

#[derive(Serialize, Deserialize)]
pub struct Benchmark {
    /// `group/series/x` or `group/series`.
    pub id: String,
    #[serde(flatten)]
    pub timing: Timing,
}

impl Results {
    pub fn path(workspace: &Workspace, package: &str) -> PathBuf {
        workspace
            .root
            .join(format!("benches/results/{package}.json"))
    }

    pub fn load(workspace: &Workspace, package: &str) -> Result<Self> {
        workspace.package(package)?;
        let path = Self::path(workspace, package);
        let file = workspace.show(&path);
        let remedy = format!("run `cargo book measure {package}`");
        let corrupt = |why: &dyn std::fmt::Display| {
            anyhow!("{file} is corrupt ({why}); restore it from git or {remedy}")
        };
        let json = match text::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!("{file} is missing; {remedy}")
            }
            other => other.map_err(|error| corrupt(&error))?,
        };
        let json: serde_json::Value =
            serde_json::from_str(&json).map_err(|error| corrupt(&error))?;
        ensure!(
            json["format"]
                .as_u64()
                .is_none_or(|format| format <= FORMAT.into()),
            "{file} was written by a newer release of the book; update this checkout or {remedy}"
        );
        let results = Self::deserialize(json).map_err(|error| corrupt(&error))?;
        match results
            .benchmarks
            .iter()
            .find(|benchmark| !benchmark.timing.is_possible())
        {
            Some(Benchmark { id, .. }) => {
                Err(corrupt(&format!("`{id}` has an impossible time")))
            }
            None => Ok(results),
        }
    }

    /// Replaces the file in one step, so that an interruption leaves the old one.
    pub fn save(&self, workspace: &Workspace, package: &str) -> Result<()> {
        let path = Self::path(workspace, package);
        let partial = path.with_extension("partial");
        fs_err::create_dir_all(workspace.root.join("benches/results"))?;
        fs_err::write(&partial, serde_json::to_string_pretty(self)? + "\n")?;
        Ok(fs_err::rename(partial, path)?)
    }

    pub fn simd(&self) -> &str {
        self.simd.as_deref().unwrap_or("an unrecorded SIMD level")
    }

    pub fn timing(&self, id: &str) -> Result<Timing> {
        let found = self.benchmarks.iter().find(|benchmark| benchmark.id == id);
        found.map(|benchmark| benchmark.timing).with_context(|| {
            format!("no benchmark is named `{id}`; take an id from benches/results/")
        })
    }
}
