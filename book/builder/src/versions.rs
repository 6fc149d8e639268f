//! Which Bevy a page links to, and which it was tested on.

use std::path::Path;

use crate::Workspace;

/// The package that brings in the renderer, which `.ci/next-bevy` does not build.
const RENDERER: &str = "no-gpu";

/// `bevy:` and `bevy-next:` links go to that version's API docs.
pub fn api_links(workspace: &Workspace) -> Vec<(String, String)> {
    let mut replacements = Vec::new();
    for (scheme, version) in [
        ("bevy", &workspace.bevy),
        ("bevy-next", &workspace.next_bevy),
    ] {
        for opening in ["](", "]: "] {
            let address = format!("{opening}https://docs.rs/bevy/{version}/bevy/");
            replacements.push((format!("{opening}{scheme}:"), address));
        }
    }
    replacements
}

/// A page in a folder named after a package was tested on that package's Bevy.
pub fn footer(workspace: &Workspace, page: &Path, source: &str) -> String {
    let folder = page.iter().next().unwrap_or_default().to_string_lossy();
    let (own, next) = (workspace.bevy_of(&folder), &workspace.next_bevy);
    let packages = workspace.packages.iter();
    let mut rendering = packages
        .filter(|(_, package)| package.dependencies.contains_key(RENDERER))
        .map(|(name, package)| (name, workspace.show(&package.folder)));

    let others = if own == next || rendering.clone().any(|(name, _)| *name == folder) {
        String::new()
    } else if rendering
        .any(|(name, path)| source.contains(name) || source.contains(&path))
        || ["--features", "track_location", "DefaultPlugins"]
            .iter()
            .any(|word| source.contains(word))
    {
        format!(
            ", and on {next} except for what needs the renderer or <code>track_location</code>"
        )
    } else {
        format!(" and {next}")
    };
    format!("<p class=\"tested\">Tested on Bevy {own}{others}.</p>")
}
