//! All the catalogues in the small form in which the notebook page carries them.
//!
//! The program packs them when it writes a page, so a corrected translation needs no new engine. The engine unpacks
//! them only when a language other than English is wanted.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::catalogue::Pairs;

/// This has each English message only once, where the catalogues would each repeat it.
#[derive(serde::Deserialize, serde::Serialize)]
struct Table {
    english: Vec<String>,
    /// Under each language's tag, this has its translation of each of those messages.
    others: BTreeMap<String, Vec<Option<String>>>,
}

/// Returns the table as JSON, compressed and in Base64.
#[cfg(feature = "cli")]
pub(super) fn pack(catalogues: &[(&str, Pairs)]) -> String {
    let english = std::collections::BTreeSet::from_iter(catalogues.iter().flat_map(|(_, pairs)| pairs.keys()));
    let column = |pairs: &Pairs| english.iter().map(|&message| pairs.get(message).cloned()).collect();
    let others = catalogues.iter().map(|(tag, pairs)| ((*tag).to_owned(), column(pairs))).collect();
    let table = Table { english: english.into_iter().cloned().collect(), others };
    let json = serde_json::to_vec(&table).expect("the table has only text");
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    let packed = std::io::Write::write_all(&mut packer, &json).and(packer.finish());
    STANDARD.encode(packed.expect("writing to memory cannot fail"))
}

/// Returns one language's translations, unless the table is damaged or lacks that language.
#[cfg(feature = "web")]
pub(super) fn unpack(packed: &str, tag: &str) -> Option<Pairs> {
    let compressed = STANDARD.decode(packed).ok()?;
    let json = std::io::read_to_string(flate2::read::GzDecoder::new(compressed.as_slice())).ok()?;
    let Table { english, mut others } = serde_json::from_str(&json).ok()?;
    Some(english.into_iter().zip(others.remove(tag)?).filter_map(|(english, own)| Some((english, own?))).collect())
}
