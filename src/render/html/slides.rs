//! Cuts a document into the slides that its script steps through, and works out where each key leads from each.

use serde_json::{Map, Value, json};

use crate::document::stepping::{self, Motion, Nesting, SlideKind, Slides, Spot};
use crate::explain::words::html_labels as words;
use crate::explain::{Beat, Block};

/// The motions that the script offers, by the names that it knows them by. Home and End are the same from anywhere.
const MOTIONS: [(&str, Motion); 4] =
    [("next", Motion::Next), ("back", Motion::Back), ("inOrOut", Motion::InOrOut), ("skip", Motion::Skip)];

struct HtmlSlide {
    /// The index of its panel among those of the document.
    panel: usize,
    step: usize,
    kind: SlideKind,
    beats: Vec<Nesting>,
    has_words: bool,
    has_milestone: bool,
    /// Whether it ends with a question, which the next slide answers.
    asks: bool,
}

/// The slides of a document, which are noted while its panels are written.
///
/// Each panel is a slide. It is cut further wherever it keeps another picture for stepping: at each single of a run,
/// and at each grid that is not printed.
#[derive(Default)]
pub(super) struct HtmlSlides {
    slides: Vec<HtmlSlide>,
    /// Whether the last slide is a single of a run, which takes no more words.
    is_full: bool,
}

impl HtmlSlides {
    /// Notes the start of a panel that has these blocks.
    pub(super) fn begin_panel(&mut self, blocks: &[Block]) {
        let opens_step =
            |block: &Block| matches!(block, Block::Heading { .. } | Block::Prose(_) | Block::Question { .. });
        let (panel, step) = match self.slides.last() {
            None => (0, 0),
            // The first panel shows the puzzle, and a lone `explain` follows it without any heading.
            Some(last) if last.panel == 0 && !last.asks => (1, 1),
            Some(last) if last.asks || !blocks.iter().any(opens_step) => (last.panel + 1, last.step),
            Some(last) => (last.panel + 1, last.step + 1),
        };
        self.begin_slide(panel, step);
    }

    /// Notes the panel's next block, and returns the number of its slide. For a run of singles, that is the first slide.
    pub(super) fn add(&mut self, block: &Block) -> usize {
        if self.is_full || matches!(block, Block::Unseen(_)) && self.last().has_words {
            self.cut();
        }
        let number = self.slides.len() - 1;
        match block {
            Block::Unseen(_) => return number,
            Block::Question { .. } => self.last().asks = true,
            Block::Point { technique, .. } if technique.is_single() => self.last().kind = SlideKind::Single,
            Block::Point { .. } => self.last().kind = SlideKind::Deduction,
            Block::Milestone(_) => self.last().has_milestone = true,
            Block::Caption(_) if self.last().kind == SlideKind::Other => self.last().kind = SlideKind::Continued,
            Block::Beats(beats) => {
                // The first beats of an argument always follow its point, or the verdict on a log.
                let slide = self.last();
                if slide.kind == SlideKind::Other {
                    slide.kind = if slide.has_milestone { SlideKind::Deduction } else { SlideKind::Continued };
                }
                self.add_beats(beats);
            }
            Block::Inside(beats) => self.add_beats(beats),
            Block::Singles(singles) => {
                for single in singles {
                    if self.is_full {
                        self.cut();
                    }
                    self.last().kind = SlideKind::Single;
                    self.add_beats(&single.beats);
                    self.is_full = true;
                }
            }
            _ => {}
        }
        self.last().has_words = true;
        number
    }

    fn add_beats(&mut self, beats: &[Beat]) {
        self.last().beats.extend(beats.iter().map(Nesting::of));
    }

    fn last(&mut self) -> &mut HtmlSlide {
        self.slides.last_mut().expect("a block is in a panel")
    }

    /// Starts another slide of the same panel.
    fn cut(&mut self) {
        let HtmlSlide { panel, step, .. } = *self.last();
        self.begin_slide(panel, step);
    }

    fn begin_slide(&mut self, panel: usize, step: usize) {
        let kind = SlideKind::Other;
        self.slides.push(HtmlSlide {
            panel,
            step,
            kind,
            beats: Vec::new(),
            has_words: false,
            has_milestone: false,
            asks: false,
        });
        self.is_full = false;
    }

    /// Returns all that the script needs, as the JSON that its `Stepping` type describes.
    pub(super) fn to_json(&self) -> String {
        let slides = self.slides.iter().enumerate().map(|(at, slide)| {
            let beats: Vec<Value> = (0..slide.beats.len()).map(|beat| self.targets(Spot::beat(at, beat))).collect();
            json!({"panel": slide.panel, "asks": slide.asks, "whole": self.targets(Spot::whole(at)), "beats": beats})
        });
        let words: Map<String, Value> =
            words::SCRIPT.iter().map(|&(name, text)| (name.into(), text.text().into())).collect();
        json!({"words": words, "slides": Value::from_iter(slides)}).to_string()
    }

    /// Returns the spot that each motion leads to. A motion that leads nowhere is left out.
    fn targets(&self, from: Spot) -> Value {
        let mut targets = Map::new();
        for (name, motion) in MOTIONS {
            let to = stepping::target(self, from, motion);
            if to != from {
                targets.insert(name.to_owned(), json!([to.slide, to.beat]));
            }
        }
        targets.into()
    }
}

impl Slides for HtmlSlides {
    fn count(&self) -> usize {
        self.slides.len()
    }

    fn step(&self, slide: usize) -> usize {
        self.slides[slide].step
    }

    fn kind(&self, slide: usize) -> SlideKind {
        self.slides[slide].kind
    }

    fn beats(&self, slide: usize) -> Vec<Nesting> {
        self.slides[slide].beats.clone()
    }
}
