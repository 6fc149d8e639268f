//! Paths of types and systems: whose they are, and how short they can be.

use std::collections::BTreeSet;

use bevy_utils::prelude::ShortName;

/// Bevy's own crates, without `bevy_`. Most crates with that prefix are not Bevy's.
const BEVY: &str = "a11y animation anti_alias app asset audio camera camera_controller \
    clipboard color core_pipeline curve dev_tools diagnostic ecs extract feathers \
    gilrs gizmos gizmos_render gltf image input input_focus light log material math \
    mesh pbr picking post_process reflect remote render scene shader shape solari sprite \
    sprite_render state text time transform ui ui_render ui_widgets window winit \
    world_serialization";

const CLOSURE: &str = "::{{closure}}";

/// Whether a type, a system or every part of a pipe comes from Bevy itself.
pub fn is_bevys(path: &str) -> bool {
    let mut depth = 0;
    let between_parts = |letter| {
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        depth == 0 && letter == ','
    };
    path.split(between_parts).all(|part| {
        let part = part.trim_start().trim_start_matches("Pipe(");
        let owner = part.trim_start_matches('<').split("::").next();
        let owner = owner.and_then(|owner| owner.strip_prefix("bevy_"));
        BEVY.split(' ').any(|bevys| Some(bevys) == owner)
    })
}

/// Whether `part` is one or more whole segments of `path`, outside its type arguments.
pub fn has_part(path: &str, part: &str) -> bool {
    surroundings(path, part).next().is_some()
}

/// Whether `path` is `item`, or a pipe that holds it.
pub fn has_item(path: &str, item: &str) -> bool {
    surroundings(path, item)
        .any(|(before, after)| !before.ends_with(':') && !after.starts_with([':', '<']))
}

/// What stands before and after each place where `path` has `part`.
fn surroundings<'a>(
    path: &'a str,
    part: &str,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    path.match_indices(part)
        .map(|(start, part)| (&path[..start], &path[start + part.len()..]))
        .filter(move |(before, after)| {
            let qualified = before.trim_start_matches('<');
            !before.ends_with(is_word)
                && !after.starts_with(is_word)
                && qualified.matches('<').count() <= qualified.matches('>').count()
        })
}

/// Every path that a short one could be mistaken for.
#[derive(Default)]
pub struct Names(BTreeSet<String>);

impl Names {
    pub fn add(&mut self, path: &str) {
        self.0.insert(split(path).0.to_owned());
    }

    /// Drops modules from the front of `path`, for as long as it stays unmistakable.
    pub fn shorten(&self, path: &str) -> String {
        let (head, tail) = split(path);
        if head.contains('(') {
            return without_modules(path);
        }
        let is_unmistakable = |&start: &usize| {
            let ending = &head[start..];
            !self.0.iter().any(|it| it != head && it.ends_with(ending))
        };
        let mut separators = head.rmatch_indices("::").map(|(start, _)| start);
        let start = separators.find(is_unmistakable).map_or(0, |it| it + 2);
        format!("{}{}", &head[start..], without_modules(tail))
    }
}

/// A path, and the type arguments or closure that follow it.
fn split(path: &str) -> (&str, &str) {
    let ends = [path.find('<'), path.find(CLOSURE)];
    path.split_at(ends.into_iter().flatten().min().unwrap_or(path.len()))
}

/// Leaves a closure the name of the function around it.
fn without_modules(path: &str) -> String {
    let short = ShortName(&path.replace(CLOSURE, "#")).to_string();
    short.replace('#', CLOSURE)
}
