//! One exercise, and the learner's copy of it.

use std::{
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use anstream::println;
use anyhow::{Context, Result};
use fs_err::File;
use serde::Deserialize;

/// The learner's package, from the root of the checkout.
pub const DESK: &str = "chapters-code/workshop";
pub const EXERCISES: &str = "chapters-code/workshop/exercises";

#[derive(PartialEq, Clone, Copy)]
pub enum State {
    NotStarted,
    InProgress,
    Solved,
}

/// What the runner reads of an entry in `exercises.toml`.
#[derive(Deserialize)]
pub struct Entry {
    pub name: String,
    title: String,
    hints: Vec<String>,
    feature: Option<String>,
}

pub struct Exercise {
    pub name: String,
    pub title: String,
    pub hints: Vec<String>,
    /// The feature of the learner's package that this one needs.
    pub feature: Option<String>,
    /// The learner's copy, from the root.
    pub file: String,
    root: PathBuf,
    folder: PathBuf,
}

impl Exercise {
    pub fn new(root: &Path, entry: Entry) -> Self {
        Self {
            file: format!("{DESK}/tests/{}.rs", entry.name),
            folder: root.join(EXERCISES).join(&entry.name),
            root: root.to_owned(),
            name: entry.name,
            title: entry.title,
            hints: entry.hints,
            feature: entry.feature,
        }
    }

    pub fn solution(&self) -> Result<String> {
        self.source("solution.rs")
    }

    /// A file of the exercise, without the markers that the book cuts listings by.
    fn source(&self, file: &str) -> Result<String> {
        let source = read(&self.folder.join(file))?;
        let lines = source.split_inclusive('\n');
        Ok(lines.filter(|line| !line.contains("// ANCHOR")).collect())
    }

    /// What the learner's copy holds now.
    pub fn work(&self) -> io::Result<Vec<u8>> {
        fs_err::read(self.root.join(&self.file))
    }

    /// A file that records progress. None has a format: it is a copy, or empty.
    fn progress(&self, file: &str) -> PathBuf {
        self.root
            .join(DESK)
            .join("progress")
            .join(&self.name)
            .join(file)
    }

    /// Solved means that the file is, byte for byte, the one that last passed.
    pub fn state(&self) -> State {
        match (self.work(), fs_err::read(self.progress("passed"))) {
            (Ok(work), Ok(passed)) if work == passed && !work.is_empty() => State::Solved,
            (Err(error), _) if error.kind() == ErrorKind::NotFound => State::NotStarted,
            _ => State::InProgress,
        }
    }

    /// Keeps the work that passed. Other work that fails leaves it, so that undoing an
    /// experiment brings the mark back.
    pub fn record(&self, work: &[u8], has_passed: bool) -> Result<()> {
        let path = self.progress("passed");
        if has_passed {
            fs_err::write(path, work)?;
        } else if fs_err::read(&path).is_ok_and(|passed| passed == work) {
            fs_err::remove_file(path)?;
        }
        Ok(())
    }

    /// Waits for any other check of this exercise, which would replace the same program.
    pub fn take_turn(&self) -> Result<File> {
        let path = self.progress("lock");
        create_parent(&path)?;
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(path)?;
        // Some shared folders have no locks, and one check at a time needs none.
        let _ = file.lock();
        Ok(file)
    }

    /// The file that exists once this hint has been shown.
    pub fn hint_mark(&self, index: usize) -> PathBuf {
        self.progress(&format!("hint-{index}"))
    }

    pub fn start(&self) -> Result<()> {
        let starter = self.source("starter.rs")?;
        if let Some(mut file) = create_if_absent(&self.root.join(&self.file))? {
            file.write_all(starter.as_bytes())?;
            println!("Created {}", self.file);
        } else {
            println!("Your work is in {}", self.file);
        }
        let pages = [
            format!("target/book/workshop/{}.html", self.name),
            format!("book/src/workshop/{}.md", self.name),
        ];
        match pages.iter().find(|page| self.root.join(page).is_file()) {
            Some(page) => println!("The task is in {page}"),
            None => println!("The task is at the top of that file."),
        }
        if self.feature.is_some() {
            println!(
                "It needs more of Bevy than the others, so its first build is slow."
            );
        }
        Ok(())
    }

    /// The work is renamed and never copied, so at every moment it exists whole.
    pub fn reset(&self) -> Result<()> {
        if self.state() != State::NotStarted {
            let backup = self.reserve_backup()?;
            fs_err::rename(self.root.join(&self.file), self.root.join(&backup))?;
            println!("Moved your work to {backup}");
        }
        for mark in (0..self.hints.len()).map(|index| self.hint_mark(index)) {
            if mark.exists() {
                fs_err::remove_file(mark)?;
            }
        }
        self.start()
    }

    fn reserve_backup(&self) -> Result<String> {
        let mut number = 1;
        loop {
            let backup = format!("{DESK}/backups/{}.{number}.rs", self.name);
            if create_if_absent(&self.root.join(&backup))?.is_some() {
                return Ok(backup);
            }
            number += 1;
        }
    }
}

/// Creates `path`, or returns `None` and leaves alone what is already there.
pub fn create_if_absent(path: &Path) -> io::Result<Option<File>> {
    create_parent(path)?;
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(None),
        created => created.map(Some),
    }
}

pub fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs_err::create_dir_all)
}

pub fn read(path: &Path) -> Result<String> {
    let text = fs_err::read_to_string(path)
        .context("part of the workshop is damaged; restore it from git or the kit")?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
