//! The system's fonts, for scripts that the embedded ones lack.

use std::cell::OnceCell;

use fontdb::{Database, FaceInfo, Language, Style};

use crate::document::content::Document;
use crate::render::options::Weight;
use crate::render::pdf::{CjkLanguage, draws};

/// Nothing is read until a character is asked for.
pub(super) struct SystemFonts {
    database: OnceCell<Database>,
    cjk: Option<CjkLanguage>,
}

impl SystemFonts {
    pub(super) fn for_handout(document: &Document) -> Self {
        Self { database: OnceCell::new(), cjk: CjkLanguage::of(document) }
    }

    /// The best font that has it.
    pub(super) fn find(&self, symbol: char, weight: Weight) -> Option<(Vec<u8>, u32)> {
        let database = self.database.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let mut faces: Vec<&FaceInfo> = database.faces().collect();
        faces.sort_by_key(|face| rank(face, weight, self.cjk));
        let file = |file: &[u8], index| draws(file, index, symbol).then(|| (file.to_vec(), index));
        faces.into_iter().find_map(|face| database.with_face_data(face.id, file)?)
    }
}

/// The plainest come first, and of equally plain ones those that are made for the text's language. Names break
/// ties, as the order of a folder's files may change.
fn rank(face: &FaceInfo, wanted: Weight, cjk: Option<CjkLanguage>) -> impl Ord {
    let name = face.post_script_name.as_str();
    let wanted = if wanted == Weight::Bold { fontdb::Weight::BOLD } else { fontdb::Weight::NORMAL };
    let weight = face.weight.0.abs_diff(wanted.0);
    let suits = cjk.is_some_and(|cjk| is_made_for(face, cjk));
    (face.style != Style::Normal, weight, !suits, face.monospaced, !name.starts_with("NotoSans"), name)
}

/// Noto and Source Han end a family's name in its region. Other makers give it a second name in its own language.
fn is_made_for(face: &FaceInfo, cjk: CjkLanguage) -> bool {
    let (region, language) = match cjk {
        CjkLanguage::Japanese => (" JP", Language::Japanese_Japan),
        CjkLanguage::Korean => (" KR", Language::Korean_Korea),
        CjkLanguage::SimplifiedChinese => (" SC", Language::Chinese_PeoplesRepublicOfChina),
        CjkLanguage::TraditionalChinese => (" TC", Language::Chinese_Taiwan),
    };
    face.families.iter().any(|(name, own)| name.ends_with(region) || *own == language)
}

#[cfg(test)]
#[path = "../../tests/unit/disk/fonts.rs"]
mod tests;
