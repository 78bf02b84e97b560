//! The list of drills, with the person's record in each, and the one to take next.

use maud::{Markup, html};

use super::screen::{Screen, ScreenHtml};
use crate::explain::words::techniques::{summary, title};
use crate::explain::words::{page as words, practice};
use crate::logic::Technique::{self, *};
use crate::logic::USUAL;
use crate::web::address::Address;
use crate::web::protocol::StartPage;
use crate::web::saved::{Saved, Suggestion};

/// Each of these mixes has techniques that a player has to choose between at one stage of learning.
const MIXES: [&[Technique]; 4] = [
    &[Pointing, Claiming, NakedPair, HiddenPair],
    &[XWing, Skyscraper, TwoStringKite, EmptyRectangle],
    &[XyWing, XyzWing, WWing, UniqueRectangle],
    &[XChain, XyChain, Aic, AlsXz],
];

pub(super) struct TechniquesScreen;

fn card(techniques: &[Technique], heading: &str, record: Option<String>, tip: &str) -> Markup {
    html! {
        li { a.card href=(Address::Drill(techniques.to_vec(), None).link()) {
            b { (heading) } " "
            @if let Some(record) = record { small.done { (record) } " " }
            span.tip { (tip) }
        } }
    }
}

fn suggested(saved: &Saved) -> Markup {
    match saved.suggestion() {
        Suggestion::GoOn(technique) => card(&[technique], title(technique), None, practice::GO_ON.text()),
        Suggestion::Begin(technique) => card(&[technique], title(technique), None, practice::BEGIN.text()),
        Suggestion::Mix(techniques) => card(&techniques, &practice::titles(&techniques), None, practice::MIX.text()),
    }
}

fn with_record(technique: Technique, saved: &Saved) -> Markup {
    let tally = saved.record(technique);
    let record = (tally.played > 0).then(|| practice::record(tally.found, tally.played, tally.is_learnt()));
    card(&[technique], title(technique), record, summary(technique))
}

impl Screen for TechniquesScreen {
    fn address(&self) -> Address {
        Address::Techniques
    }

    fn draw(&self, saved: &Saved, _: &StartPage) -> ScreenHtml {
        let (of_killers, usual): (Vec<Technique>, Vec<Technique>) = USUAL.iter().partition(|own| own.needs_cages());
        let body = html! {
            main #techniques .sheet {
                h2 { (practice::NEXT_FOR_YOU) }
                ul #suggested .drills { (suggested(saved)) }
                h2 { (practice::ONE_AT_A_TIME) }
                p { (words::PRACTISE_INTRO) }
                ul #each .drills { @for technique in usual { (with_record(technique, saved)) } }
                h2 { (practice::MIXED) }
                p { (practice::ABOUT_MIXES) }
                ul #mixes .drills { @for mix in MIXES { (card(mix, &practice::titles(mix), None, "")) } }
                h2 { (words::KILLER_DRILLS) }
                ul #killers .drills { @for technique in of_killers { (with_record(technique, saved)) } }
            }
        };
        ScreenHtml { title: words::PRACTISE_HEADING.into(), menu: html! {}, body }
    }
}
