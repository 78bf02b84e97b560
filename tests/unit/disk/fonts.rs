use std::sync::Arc;

use fontdb::{ID, Source, Stretch};

use super::*;

fn face(family: &str, language: Language) -> FaceInfo {
    FaceInfo {
        id: ID::dummy(),
        source: Source::Binary(Arc::new([])),
        index: 0,
        families: vec![(family.to_owned(), language)],
        post_script_name: family.replace(' ', ""),
        style: Style::Normal,
        weight: fontdb::Weight::NORMAL,
        stretch: Stretch::Normal,
        monospaced: false,
    }
}

#[test]
fn each_language_gets_a_face_that_is_made_for_it() {
    let noto = |region| face(&format!("Noto Sans CJK {region}"), Language::English_UnitedStates);
    let faces = [noto("HK"), noto("JP"), noto("SC"), noto("TC"), face("맑은 고딕", Language::Korean_Korea)];
    for (cjk, family) in [
        (Some(CjkLanguage::Japanese), "Noto Sans CJK JP"),
        (Some(CjkLanguage::Korean), "맑은 고딕"),
        (Some(CjkLanguage::SimplifiedChinese), "Noto Sans CJK SC"),
        (Some(CjkLanguage::TraditionalChinese), "Noto Sans CJK TC"),
        (None, "Noto Sans CJK HK"),
    ] {
        assert_eq!(faces.iter().min_by_key(|face| rank(face, Weight::Regular, cjk)).unwrap().families[0].0, family);
    }
}
