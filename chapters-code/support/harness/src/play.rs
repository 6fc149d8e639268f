//! Picks the scenes that an example prints.

use std::{env, process};

use crate::log::Log;

type Scene<'a> = (&'a str, &'a dyn Fn() -> Log);

pub fn play(scenes: &[Scene]) {
    let names = env::args_os().skip(1);
    let names: Vec<_> = names.map(|it| it.to_string_lossy().into_owned()).collect();
    let chosen = choose(scenes, &names).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        process::exit(2)
    });
    for (name, scene) in chosen {
        println!("== {name} ==\n{}", scene());
    }
}

fn choose<'a>(scenes: &[Scene<'a>], names: &[String]) -> Result<Vec<Scene<'a>>, String> {
    if names.is_empty() {
        return Ok(scenes.to_vec());
    }
    let find = |name: &String| {
        let scene = scenes.iter().find(|(known, _)| known == name);
        scene.copied().ok_or_else(|| {
            let known: Vec<_> = scenes.iter().map(|(known, _)| *known).collect();
            let known = known.join(", ");
            format!("this example has no scene `{name}`; choose from {known}")
        })
    };
    names.iter().map(find).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(names: &[&str]) -> Result<Vec<&'static str>, String> {
        let scenes: [Scene; 2] = [("hit", &Log::default), ("heal", &Log::default)];
        let names: Vec<_> = names.iter().map(ToString::to_string).collect();
        Ok(choose(&scenes, &names)?.iter().map(|it| it.0).collect())
    }

    #[test]
    fn a_name_picks_one_scene_and_an_unknown_one_lists_them() {
        assert_eq!(chosen(&[]).unwrap(), ["hit", "heal"]);
        assert_eq!(chosen(&["heal"]).unwrap(), ["heal"]);
        assert_eq!(
            chosen(&["heel"]).unwrap_err(),
            "this example has no scene `heel`; choose from hit, heal"
        );
    }
}
