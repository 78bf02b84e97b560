//! The part of a game's screen that looks back over it, once it is solved.

use maud::{Markup, html};

use super::controls::{fold, link, prose};
use crate::explain::words::{practice, review as words};
use crate::lesson::review::Review;
use crate::web::address::Address;

pub(super) fn draw(review: &Review) -> Markup {
    let to_practise = review.to_practise();
    html! {
        section #review {
            h2 { (words::HEADING) }
            (prose(&[words::summary(review)]))
            @if !to_practise.is_empty() { h2 { (words::TO_PRACTISE) } }
            @for (technique, trouble) in to_practise {
                p { (words::reason(review.names, technique, trouble)) }
                div.row {
                    (link(practice::DRILL_IT, &Address::Drill(vec![technique], None)))
                    (link(practice::ITS_LESSON, &Address::Teaching(technique)))
                }
            }
            (prose(&words::findings(review)))
            @if let Some(table) = words::every_digit(review) { (fold(words::EVERY_DIGIT, prose(&[table]))) }
        }
    }
}
