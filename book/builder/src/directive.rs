//! What a page can ask for between `{{#` and `}}`.

use std::{
    collections::{HashMap, hash_map::Entry},
    path::Path,
    rc::Rc,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Command, FromArgMatches, Subcommand};

use crate::{
    Workspace, diagram,
    exercises::Exercises,
    figure::Figure,
    fingerprint, interactive, listing,
    prices::Prices,
    repository::Repository,
    results::Results,
    text::escape,
    timing::{Rows, Timing, duration, ratio, rough_duration},
    workspace::split_package,
};

/// A benchmark is named `PACKAGE/GROUP/SERIES[/X]`. Arguments are quoted as in a shell.
#[derive(Subcommand)]
enum Directive {
    /// Code: FILE or FILE:ANCHOR[,ANCHOR]
    Listing { target: String },
    /// A scene's log: PACKAGE/EXAMPLE.SCENE
    Log {
        target: String,
        #[arg(long)]
        features: Option<String>,
    },
    /// Any other snapshot: PACKAGE/NAME
    Output {
        target: String,
        caption: String,
        #[arg(long, default_value = "text")]
        language: String,
    },
    /// A picture drawn from text: FILE
    Diagram { file: String },
    /// The commands that get the repository
    Checkout,
    /// The lines of a game's manifest that add a library
    Install {
        library: String,
        /// For the newer Bevy
        #[arg(long)]
        next: bool,
        #[arg(long)]
        optional: bool,
    },
    /// A chart and its table
    Chart(Figure),
    /// The table alone
    Table(Figure),
    /// What an equal write to each type adds to a frame: PACKAGE/GROUP
    Prices(Prices),
    /// The quickest series of each group at each x, and the chooser: PACKAGE
    Winners { package: String },
    /// A figure to step through: PACKAGE/NAME, and the scenario that it opens on
    Recording { target: String, scenario: String },
    /// An exercise's title, minutes and command
    Exercise { name: String },
    /// An exercise's hints, folded
    Hints { name: String },
    /// The list of exercises
    Exercises,
    /// A timetable that must fit in `limit` minutes
    Plan { limit: u32, items: Vec<String> },
    /// Where and how each chapter was measured
    Machines,
    /// "AVX2": what run-time dispatch chose when a chapter was measured
    Simd { package: String },
    /// The Bevy version in the lock file
    Bevy,
    /// The newer Bevy that the chapters are also tested on
    NextBevy,
    /// "45.1 µs ±0.3"
    Time {
        benchmark: String,
        #[command(flatten)]
        rows: Rows,
    },
    /// "6.5 µs": the first time less the second; fails unless the first is slower
    Extra {
        first: String,
        second: String,
        #[command(flatten)]
        rows: Rows,
    },
    /// "0.27%", of a 60 Hz frame
    Share { benchmark: String },
    /// "2.4× faster"; fails unless the first is
    Faster { first: String, second: String },
    /// "2.4× slower"; fails unless the first is
    Slower { first: String, second: String },
    /// "within 4%"; fails beyond the limit
    Near {
        first: String,
        second: String,
        #[arg(default_value_t = 25)]
        limit: u8,
    },
    /// "2.4×": the first time divided by the second, with no claim
    Ratio { first: String, second: String },
    /// "2.4×": the speed of the first against the quickest of the rest
    Gain {
        benchmark: String,
        #[arg(required = true)]
        baselines: Vec<String>,
    },
}

/// Turns directives into Markdown and HTML.
pub struct Expander<'a> {
    workspace: &'a Workspace,
    repository: Repository,
    parser: Command,
    results: HashMap<String, Rc<Results>>,
    /// Chapters whose stale results were used, and have not been reported yet.
    pub stale: Vec<String>,
}

impl<'a> Expander<'a> {
    pub fn new(workspace: &'a Workspace, repository: Repository) -> Self {
        let parser = Command::new("directive")
            .no_binary_name(true)
            .disable_help_subcommand(true);
        Self {
            workspace,
            repository,
            parser: Directive::augment_subcommands(parser),
            results: HashMap::new(),
            stale: Vec::new(),
        }
    }

    /// `folder` holds the page, and `alone` says that the directive has its line to itself.
    pub fn expand(&mut self, source: &str, folder: &Path, alone: bool) -> Result<String> {
        let workspace = self.workspace;
        let html = match self.parse(source)? {
            Directive::Listing { target } => {
                listing::listing(workspace, &self.repository, &target)?
            }
            Directive::Log { target, features } => {
                listing::log(workspace, &target, features.as_deref())?
            }
            Directive::Output {
                target,
                caption,
                language,
            } => listing::output(workspace, &target, &caption, &language)?,
            Directive::Diagram { file } => diagram::html(workspace, &file)?,
            Directive::Checkout => self.repository.checkout(),
            Directive::Install {
                library,
                next,
                optional,
            } => self
                .repository
                .dependency(workspace, &library, next, optional)?,
            Directive::Chart(figure) => self.figure(&figure, true)?,
            Directive::Table(figure) => self.figure(&figure, false)?,
            Directive::Prices(prices) => {
                let (results, group) = self.locate(&prices.group)?;
                prices.html(&results, group)?
            }
            Directive::Winners { package } => {
                interactive::chooser(&*self.results(&package)?)?
            }
            Directive::Recording { target, scenario } => {
                interactive::recording(workspace, &target, &scenario)?
            }
            Directive::Exercise { name } => {
                Exercises::load(&workspace.root)?.heading(&name)?
            }
            Directive::Hints { name } => {
                Exercises::load(&workspace.root)?.hints(&name)?
            }
            Directive::Exercises => Exercises::load(&workspace.root)?.table(folder),
            Directive::Plan { limit, items } => {
                Exercises::load(&workspace.root)?.timetable(folder, limit, &items)?
            }
            Directive::Machines => self.machines()?,
            Directive::Simd { package } => escape(self.results(&package)?.simd()),
            Directive::Bevy => workspace.bevy.clone(),
            Directive::NextBevy => workspace.next_bevy.clone(),
            Directive::Time { benchmark, rows } => {
                self.timing(&benchmark)?.per(rows.per).html()
            }
            Directive::Extra {
                first,
                second,
                rows,
            } => {
                let (first, second) = (self.timing(&first)?, self.timing(&second)?);
                rough_duration(first.per(rows.per).excess_over(second.per(rows.per))?)
            }
            Directive::Share { benchmark } => self.timing(&benchmark)?.share(),
            Directive::Faster { first, second } => {
                self.timing(&first)?.lead_over(self.timing(&second)?)? + " faster"
            }
            Directive::Slower { first, second } => {
                self.timing(&second)?.lead_over(self.timing(&first)?)? + " slower"
            }
            Directive::Near {
                first,
                second,
                limit,
            } => self
                .timing(&first)?
                .closeness(self.timing(&second)?, limit.into())?,
            Directive::Ratio { first, second } => {
                ratio(self.timing(&first)?.ns / self.timing(&second)?.ns)
            }
            Directive::Gain {
                benchmark,
                baselines,
            } => self.gain(&benchmark, &baselines)?,
        };
        // Blocks end in a newline, and cannot stand inside a sentence.
        ensure!(
            alone || !html.ends_with('\n'),
            "this directive makes a block; put it on a line of its own, unindented"
        );
        Ok(html)
    }

    fn parse(&mut self, source: &str) -> Result<Directive> {
        let words = shlex::split(source).context("a quote is unclosed; close it")?;
        let name = words.first().map_or("", String::as_str);
        if self.parser.find_subcommand(name).is_none() {
            let names: Vec<_> = self
                .parser
                .get_subcommands()
                .map(Command::get_name)
                .collect();
            bail!(
                "unknown directive `{name}`; use one of {}",
                names.join(", ")
            );
        }
        let matches = self
            .parser
            .try_get_matches_from_mut(words)
            .map_err(|error| {
                let message = error.to_string();
                let message = message
                    .trim_start_matches("error: ")
                    .split("\n\nFor more")
                    .next();
                anyhow!(
                    message
                        .unwrap_or_default()
                        .split_whitespace()
                        .collect::<Vec<_>>()
                        .join(" ")
                )
            })?;
        Ok(Directive::from_arg_matches(&matches)?)
    }

    fn results(&mut self, package: &str) -> Result<Rc<Results>> {
        Ok(match self.results.entry(package.to_owned()) {
            Entry::Occupied(loaded) => loaded.get().clone(),
            Entry::Vacant(slot) => {
                let results = Results::load(self.workspace, package)?;
                if results.fingerprint != fingerprint(self.workspace, package)? {
                    self.stale.push(package.to_owned());
                }
                slot.insert(Rc::new(results)).clone()
            }
        })
    }

    /// Splits `PACKAGE/REST` and loads that package's results.
    fn locate<'n>(&mut self, name: &'n str) -> Result<(Rc<Results>, &'n str)> {
        let (package, rest) = split_package(name)?;
        Ok((self.results(package)?, rest))
    }

    /// A time that a sentence rests on. Tables show the unsteady ones too.
    fn timing(&mut self, benchmark: &str) -> Result<Timing> {
        let (results, id) = self.locate(benchmark)?;
        let timing = results.timing(id)?;
        ensure!(
            timing.is_steady(),
            "`{id}` took {} ±{}, which is too unsteady to quote; \
             measure again on a quiet machine, or show it in a table",
            duration(timing.ns),
            duration(timing.margin())
        );
        Ok(timing)
    }

    fn figure(&mut self, figure: &Figure, with_chart: bool) -> Result<String> {
        let (results, group) = self.locate(&figure.group)?;
        figure.html(&results, group, with_chart)
    }

    fn gain(&mut self, benchmark: &str, baselines: &[String]) -> Result<String> {
        let mut quickest = f64::MAX;
        for baseline in baselines {
            quickest = quickest.min(self.timing(baseline)?.ns);
        }
        Ok(ratio(quickest / self.timing(benchmark)?.ns))
    }

    fn machines(&mut self) -> Result<String> {
        let workspace = self.workspace;
        let mut groups: Vec<(String, Vec<&str>)> = Vec::new();
        for package in workspace.measured_packages() {
            let it = self.results(package)?;
            let setting = format!(
                "{} with {}, {} threads, {}. Bevy {}, built by {} with {}",
                it.cpu,
                it.simd(),
                it.threads,
                it.platform,
                it.bevy,
                it.rustc,
                it.flags
            );
            match groups.iter_mut().find(|group| group.0 == setting) {
                Some((_, packages)) => packages.push(package),
                None => groups.push((setting, vec![package])),
            }
        }
        let items = groups.iter().map(|(setting, packages)| {
            let packages = packages.join("</code>, <code>");
            format!("<li>{}: <code>{packages}</code>.</li>", escape(setting))
        });
        Ok(format!("<ul>{}</ul>\n", String::from_iter(items)))
    }
}
