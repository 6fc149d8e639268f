//! One exercise, and the learner's copy of it.

use std::{
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use anstream::println;
use anyhow::{Context, Result};
use fs_err::File;

/// The learner's package, from the root of the checkout.
pub const DESK: &str = "chapters-code/workshop";

#[derive(PartialEq, Clone, Copy)]
pub enum State {
    NotStarted,
    InProgress,
    Solved,
}

pub struct Exercise {
    pub name: String,
    /// The learner's copy, from the root.
    pub file: String,
    /// The task and hints, from the root.
    pub page: String,
    root: PathBuf,
    folder: PathBuf,
}

impl Exercise {
    pub fn new(root: &Path, folder: &Path, name: &str) -> Self {
        Self {
            name: name.to_owned(),
            file: format!("{DESK}/tests/{name}.rs"),
            page: format!("book/src/workshop/{name}.md"),
            root: root.to_owned(),
            folder: folder.to_owned(),
        }
    }

    pub fn page_text(&self) -> Result<String> {
        read(&self.root.join(&self.page))
    }

    pub fn title(&self) -> Result<String> {
        let page = self.page_text()?;
        let title = page.lines().find_map(|line| line.strip_prefix("# "));
        Ok(title.unwrap_or(&self.name).to_owned())
    }

    /// The solved file, without the markers that the book cuts listings by.
    pub fn solution(&self) -> Result<String> {
        let source = read(&self.folder.join("solution.rs"))?;
        let lines = source.split_inclusive('\n');
        Ok(lines.filter(|line| !line.contains("// ANCHOR")).collect())
    }

    /// What the learner's copy holds now.
    pub fn work(&self) -> io::Result<Vec<u8>> {
        fs_err::read(self.root.join(&self.file))
    }

    /// A file that records progress. None has a format: it is a copy, or empty.
    pub fn progress(&self, file: &str) -> PathBuf {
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

    pub fn record(&self, passed: Option<&[u8]>) -> Result<()> {
        let path = self.progress("passed");
        create_parent(&path)?;
        Ok(fs_err::write(path, passed.unwrap_or_default())?)
    }

    pub fn start(&self) -> Result<()> {
        let starter = read(&self.folder.join("starter.rs"))?;
        if let Some(mut file) = create_if_absent(&self.root.join(&self.file))? {
            file.write_all(starter.as_bytes())?;
            println!("Created {}", self.file);
        } else {
            println!("Your work is in {}", self.file);
        }
        let built = format!("target/book/workshop/{}.html", self.name);
        let is_built = self.root.join(&built).is_file();
        println!(
            "The task is in {}",
            if is_built { &built } else { &self.page }
        );
        Ok(())
    }

    /// The work is renamed and never copied, so at every moment it exists whole.
    pub fn reset(&self) -> Result<()> {
        if self.state() != State::NotStarted {
            let backup = self.reserve_backup()?;
            fs_err::rename(self.root.join(&self.file), self.root.join(&backup))?;
            println!("Moved your work to {backup}");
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

fn read(path: &Path) -> Result<String> {
    let text = fs_err::read_to_string(path)
        .context("part of the workshop is damaged; restore it from git or the kit")?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}
