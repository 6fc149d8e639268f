//! Readers edit the chapters' code, so no verdict may depend on it.

use toml_edit::Document;

#[test]
fn the_workshop_uses_no_chapter_but_the_two_libraries() {
    let root = Document::parse(include_str!("../../../../../Cargo.toml")).unwrap();
    let lock = Document::parse(include_str!("../../../../../Cargo.lock")).unwrap();
    let packages = lock["package"].as_array_of_tables().unwrap();
    let find = |name: &str| packages.iter().find(|it| it["name"].as_str() == Some(name));
    let is_support = |name: &str| {
        let path = root["workspace"]["dependencies"]
            .get(name)
            .and_then(|it| it.get("path"));
        path.is_some_and(|it| it.as_str().unwrap().contains("/support/"))
    };
    let ours = [
        "workshop",
        "exercises",
        "engine-exercises",
        "stale-summary",
        "summary-game",
    ];
    for package in ours {
        for name in find(package).unwrap()["dependencies"].as_array().unwrap() {
            let name = name.as_str().unwrap();
            let is_local = find(name).is_some_and(|it| !it.contains_key("source"));
            let is_library = name.starts_with("bevy_change");
            assert!(
                !is_local || is_library || is_support(name) || ours.contains(&name),
                "{package} depends on {name}"
            );
        }
    }
}
