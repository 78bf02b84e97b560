use super::*;
use crate::grid::Puzzle;
use crate::samples;
use crate::web::spelling::read_puzzle;

#[test]
fn a_link_keeps_a_puzzles_houses() {
    for shape in samples::layouts() {
        let address = Address::Play(Some(GameRecord::fresh(Puzzle::empty(shape))));
        assert_eq!(Address::read(&address.link()), Ok(address));
    }
    let shape = |spelling: &str| read_puzzle(&format!("{spelling}{}", "0".repeat(36))).map(|puzzle| puzzle.shape);
    assert!(shape("3x2~d~") == Some(samples::shape("3x2", true)) && shape("3x3~").is_none());
}

#[test]
fn a_link_holds_the_cages_of_a_game_and_of_a_copy() {
    let (cages, cells) = ("k~4aa6bb5c7dd5ec3ffe5gg5hh", "1000000000000000");
    for (puzzle, is_copy) in [(format!("d~{cages}~{cells}"), false), (format!("copy~{cages}~{}", "0".repeat(16)), true)]
    {
        let link = format!("#v1/play/r1c2w3/{puzzle}");
        let Ok(Address::Play(Some(record))) = Address::read(&link) else { panic!("{link} is unreadable") };
        assert_eq!((record.puzzle.cages.all().len(), record.is_copy), (8, is_copy));
        assert_eq!(Address::Play(Some(record)).link(), link);
        // Wherever it is cut short, it must not open as another puzzle.
        let start = link.find("k~").unwrap();
        assert!((start + 1..link.len()).all(|end| Address::read(&link[..end]).is_err()), "{link}");
    }
}
