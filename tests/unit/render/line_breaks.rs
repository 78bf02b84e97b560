use super::*;

fn words(line: &str) -> Vec<&str> {
    separator_for(line).find_words(line).map(|word| word.word).collect()
}

#[test]
fn chinese_breaks_between_characters_but_never_before_its_punctuation() {
    assert_eq!(words("所以r1c3<>4，（见x-wing）。"), ["所", "以", "r1c3<>4，", "（见", "x-wing）。"]);
}

#[test]
fn a_colour_code_stays_with_what_it_paints() {
    assert_eq!(words("看\x1b[1m行\x1b[0m\x1b[1m列\x1b[0m。"), ["看", "\x1b[1m行\x1b[0m", "\x1b[1m列\x1b[0m。"]);
}

#[test]
fn a_house_keeps_its_number() {
    assert_eq!(words("在第12行里"), ["在", "第12行", "里"]);
    assert_eq!(words("In Zeile 12 ist es die 1. Also"), ["In", "Zeile 12", "ist", "es", "die 1.", "Also"]);
}
