use super::super::flow;
use super::super::pages::Pages;
use super::*;
use crate::document::assembly::{AnswerPlacement, DocumentSettings, DocumentWithKey};
use crate::document::content::Document;
use crate::explain::words::signs::LEGEND;
use crate::lesson::{Lesson, course};
use crate::render::options::Paper;
use crate::samples;

fn document(lesson: &Lesson, answers: AnswerPlacement) -> Document {
    let made = DocumentWithKey::of_one(lesson, DocumentSettings { answers, ..DocumentSettings::default() }).unwrap();
    made.document.with_questions_apart()
}

fn laid_out(document: &Document, paper: Paper) -> Book<'_> {
    Pages::fill(Book::new(PageFormat::of(paper), None, PrintOptions::default()), &flow::items(document))
}

fn lines_of(page: &Page<'_>) -> Vec<String> {
    let text = |(_, content): &(Point, Content)| match content {
        Content::Text(line, _) => Some(line.iter().map(|run| run.shaped.text.as_str()).collect()),
        _ => None,
    };
    page.strip.contents.iter().filter_map(text).collect()
}

#[test]
fn nothing_leaves_its_page_and_no_legend_is_alone_on_one() {
    for (built_in, answers) in
        course::COURSE.iter().flat_map(|own| [(own, AnswerPlacement::InPlace), (own, AnswerPlacement::OnLastPages)])
    {
        let document = document(&built_in.lesson().unwrap(), answers);
        let book = laid_out(&document, Paper::Letter);
        let (width, height) = book.format.area;
        for page in &book.pages {
            let place = format!("page {} of {}", page.number, built_in.name);
            assert!(page.strip.height <= height + 0.01, "{place}");
            for &((left, top), ref content) in &page.strip.contents {
                let (wide, high) = match content {
                    Content::Text(line, _) if !line.is_empty() => (lines::width(line), 0.0),
                    Content::Diagram(diagram, scale, _) => {
                        (scale * diagrams::size(diagram).0, scale * diagrams::size(diagram).1)
                    }
                    _ => continue,
                };
                // The advice not to turn over may hang into the margin.
                assert!(
                    left >= -0.01 && left + wide <= width + 0.1 && top + high <= height + 15.0,
                    "{place}: {left} {wide} {top}"
                );
            }
            let has_a_diagram = page.strip.contents.iter().any(|(_, content)| matches!(content, Content::Diagram(..)));
            assert!(has_a_diagram || lines_of(page).first().is_none_or(|first| first != LEGEND.text()), "{place}");
        }
    }
}

#[test]
fn an_outline_gives_the_page_of_each_key_step() {
    let (key_steps, _) =
        check_references("..1..4.3.4.....21.27...5.....5.8..9....4.6....4..5.3.....3...48.34.....1.6.9..7..");
    assert!(key_steps >= 5);
}

#[test]
fn a_line_that_says_where_to_skip_to_gives_the_page() {
    // It was bred from generated puzzles until the usual techniques stalled.
    let (_, skips) =
        check_references(".....98.......2.7....3...5...4.1...9.1...7...23..5......9..86..12.......4...9...3");
    assert!(skips >= 2);
}

/// Returns how many references to key steps and to beats the puzzle's walkthrough has.
fn check_references(puzzle: &str) -> (usize, usize) {
    let document = document(&samples::lesson(&format!("puzzle: {puzzle}\nsteps: [explain]")), AnswerPlacement::InPlace);
    let book = laid_out(&document, Paper::A4);
    let mut places = book.places_referred_to();
    let (mut key_steps, mut skips) = (0, 0);
    for (index, page) in book.pages.iter().enumerate() {
        for (_, content) in &page.strip.contents {
            let Content::Reference(anchor, ..) = content else { continue };
            let there = lines_of(&book.pages[places.pop().flatten().unwrap().page]);
            match anchor {
                Anchor::Milestone(at) => {
                    assert!(index < 2 && there.iter().any(|line| line.starts_with(&format!("Key step {} of", at + 1))));
                    key_steps += 1;
                }
                Anchor::Beat(letter) => {
                    let at = there.iter().position(|line| *line == diagrams::on_a_badge(*letter)).unwrap();
                    assert!(there[at + 1].starts_with("That is impossible"), "{there:?}");
                    skips += 1;
                }
            }
        }
    }
    (key_steps, skips)
}
