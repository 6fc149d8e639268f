//! The checkout, and its exercises in order.

use std::{env, path::PathBuf};

use anstream::println;
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::exercise::{EXERCISES, Entry, Exercise, State, read};

#[derive(Deserialize)]
struct Manifest {
    exercise: Vec<Entry>,
}

pub struct Workshop {
    pub root: PathBuf,
    pub exercises: Vec<Exercise>,
}

impl Workshop {
    /// Reads the checkout that holds the current folder.
    pub fn find() -> Result<Self> {
        let here = env::current_dir()?;
        let root = here
            .ancestors()
            .find(|folder| folder.join(EXERCISES).is_dir())
            .context("no exercises here or above; run this inside the book's checkout")?;
        let path = format!("{EXERCISES}/exercises.toml");
        let manifest: Manifest = toml::from_str(&read(&root.join(&path))?)
            .with_context(|| format!("mend {path}, or restore it from git or the kit"))?;
        let mut exercises: Vec<Exercise> = Vec::new();
        for entry in manifest.exercise {
            let name = &entry.name;
            // The name is also a file's and a module's.
            let is_plain = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '-');
            ensure!(
                name.starts_with(char::is_alphabetic) && name.chars().all(is_plain),
                "{path} has the name `{name}`; use a-z, and then also digits and hyphens"
            );
            ensure!(
                exercises.iter().all(|it| it.name != *name),
                "{path} lists `{name}` twice; give each exercise a name of its own"
            );
            exercises.push(Exercise::new(root, entry));
        }
        Ok(Self {
            root: root.to_owned(),
            exercises,
        })
    }

    pub fn unsolved(&self) -> impl Iterator<Item = &Exercise> {
        self.exercises
            .iter()
            .filter(|it| it.state() != State::Solved)
    }

    /// The first unsolved exercise after `current`, going round to the start.
    pub fn after(&self, current: &Exercise) -> Option<&Exercise> {
        let rest = self
            .exercises
            .iter()
            .skip_while(|it| it.name != current.name);
        let mut round = rest.skip(1).chain(&self.exercises);
        round.find(|it| it.state() != State::Solved)
    }

    /// The exercise called `name`, or else the first unsolved one.
    pub fn choose(&self, name: Option<&str>) -> Result<&Exercise> {
        let Some(name) = name else {
            return self.unsolved().next().context(
                "every exercise is solved; name one from `cargo workshop list`",
            );
        };
        let likeness =
            |it: &Exercise| strsim::sorensen_dice(&name.to_lowercase(), &it.name);
        let nearest = (self.exercises.iter())
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
            .filter(|nearest| likeness(nearest) > 0.25);
        match nearest {
            Some(exercise) if exercise.name == name => Ok(exercise),
            Some(exercise) => {
                bail!(
                    "there is no exercise `{name}`; did you mean `{}`?",
                    exercise.name
                )
            }
            None => bail!("there is no exercise `{name}`; see `cargo workshop list`"),
        }
    }

    pub fn list(&self) {
        let names = self.exercises.iter().map(|exercise| exercise.name.len());
        let width = names.max().unwrap_or_default();
        for exercise in &self.exercises {
            let state = match exercise.state() {
                State::NotStarted => "not started",
                State::InProgress => "in progress",
                State::Solved => "solved",
            };
            println!("{:width$}  {state:11}  {}", exercise.name, exercise.title);
        }
    }
}
