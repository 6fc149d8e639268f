//! What the runner and the teacher's plans need of each exercise's page.

use std::{fs, path::Path};

#[test]
fn every_exercise_is_graded_and_has_a_whole_page() {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |page: &str| {
        fs::read_to_string(package.join(format!("../../../book/src/workshop/{page}.md")))
            .unwrap()
    };
    let mut exercises = 0;
    for entry in fs::read_dir(package).unwrap() {
        let folder = entry.unwrap().file_name().into_string().unwrap();
        let Some((_, name)) = folder.split_once('-') else {
            continue;
        };
        exercises += 1;
        assert!(
            include_str!("main.rs").contains(&folder),
            "{name} is not graded"
        );
        assert!(
            read("index").contains(&format!("({name}.md)")),
            "{name} is not listed"
        );

        let page = read(name);
        assert_eq!(page.matches(" minutes**").count(), 1, "{name}: minutes");
        assert!(
            page.contains(&format!("{folder}/solution.rs:")),
            "{name}: solution"
        );
        let folds = page.split("<summary>Hint").skip(1);
        let hints: Vec<_> = folds
            .filter_map(|it| it.split("</details>").next())
            .collect();
        assert!(
            matches!(hints.len(), 2 | 3),
            "{name} needs two or three hints"
        );
        assert!(
            hints
                .iter()
                .all(|hint| !hint.contains("{{#") && !hint.contains("](")),
            "a terminal cannot show the link or directive in a hint of {name}"
        );
    }
    assert!(exercises >= 12);
}
