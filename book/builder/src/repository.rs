//! What a page tells readers to copy, which depends on where the repository is.

use anyhow::Result;
use mdbook_preprocessor::config::Config;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::Workspace;

/// The folder that the pages and READMEs assume for a checkout.
const CHECKOUT: &str = "only-what-changed";

const ESCAPED_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'_')
    .remove(b'.');

/// The address in mdBook's `git-repository-url`, if that is set.
pub struct Repository(Option<String>);

impl Repository {
    pub fn new(config: &Config) -> Result<Self> {
        let url = config.get::<String>("output.html.git-repository-url")?;
        let url = url.map(|url| url.trim().trim_end_matches('/').replace(' ', "%20"));
        Ok(Self(url.filter(|url| !url.is_empty())))
    }

    /// The address of a file's line, from 1.
    pub fn source(&self, file: &str, line: usize) -> Option<String> {
        let url = self.0.as_ref()?.trim_end_matches(".git");
        let file = utf8_percent_encode(file, ESCAPED_IN_A_PATH);
        Some(format!("{url}/blob/HEAD/{file}#L{line}"))
    }

    /// How to get a checkout and enter it.
    pub fn checkout(&self) -> String {
        match &self.0 {
            Some(url) => {
                format!("```sh\ngit clone {url} {CHECKOUT}\ncd {CHECKOUT}\n```\n")
            }
            None => {
                "These pages were built from a checkout of it, or came in the workshop's \
                     kit. Open a terminal in the folder that holds `book.toml`.\n"
                    .into()
            }
        }
    }

    /// The lines of a game's manifest that add `library`.
    pub fn dependency(
        &self,
        workspace: &Workspace,
        library: &str,
        on_next_bevy: bool,
        is_optional: bool,
    ) -> Result<String> {
        let folder = workspace.show(&workspace.package(library)?.folder);
        let (comment, mut fields) = match &self.0 {
            Some(url) => (
                String::new(),
                format!("git = {}", toml::Value::from(&**url)),
            ),
            None => (
                format!("# With the book's checkout beside your game, as {CHECKOUT}.\n"),
                format!("path = \"../{CHECKOUT}/{folder}\""),
            ),
        };
        if on_next_bevy {
            let minor: Vec<_> = workspace.next_bevy.split('.').take(2).collect();
            let feature = format!("bevy_{}", minor.join("_"));
            fields += &format!(", default-features = false, features = [\"{feature}\"]");
        }
        if is_optional {
            fields += ", optional = true";
        }
        Ok(format!(
            "```toml\n[dependencies]\n{comment}{library} = {{ {fields} }}\n```\n"
        ))
    }
}
