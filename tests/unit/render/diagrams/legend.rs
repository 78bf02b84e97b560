use super::*;
use crate::document::assembly::{AnswerPlacement, DocumentSettings, DocumentWithKey};
use crate::lesson::course;

fn signs(lesson: &str, answers: AnswerPlacement) -> Vec<LegendEntry> {
    let documents = DocumentWithKey::of_one(
        &course::named(lesson).unwrap().lesson().unwrap(),
        DocumentSettings { answers, ..DocumentSettings::default() },
    )
    .unwrap();
    Legend::of(&documents.document.sections).map_or(Vec::new(), |legend| legend.signs)
}

#[test]
fn it_has_only_the_signs_in_use() {
    let (cover, arrow) = (LegendEntry::House(Tint::Cover), LegendEntry::Line(LineRole::Arrow(Case::Second)));
    assert_eq!([cover, arrow].map(|sign| signs("fish", AnswerPlacement::InPlace).contains(&sign)), [true, false]);
    assert_eq!([cover, arrow].map(|sign| signs("chains", AnswerPlacement::InPlace).contains(&sign)), [false, true]);
    assert_eq!(signs("worksheet", AnswerPlacement::Apart), []);
}
