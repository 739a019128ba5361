//! The manual's examples work.

use crate::support::{Game, fixture, in_repository};

#[test]
fn each_template_in_the_manual_passes_a_strict_check() {
    for page in ["docs/templates.md", "docs/text.md"] {
        let text = std::fs::read_to_string(in_repository(page)).unwrap();
        let examples: Vec<&str> = text
            .split("```json\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap())
            .collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let game = Game::empty()
                .with("cards.csv", std::fs::read(fixture("manual.csv")).unwrap())
                .with("example.json", example);
            let run = game.run("check cards.csv --strict --template example.json");
            assert_eq!(
                run.code, 0,
                "{page}:\n{example}\n{:#}",
                run.report["problems"]
            );
        }
    }
}
