//! A diagram and its caption as HTML.

use std::cell::Cell;

use maud::{Markup, PreEscaped, html};

use crate::explain::words::{captions, signs};
use crate::explain::{Beat, Diagram};
use crate::render::diagrams::legend::LegendEntry;
use crate::render::diagrams::{self, DiagramSize};
use crate::render::picture::Picture;
use crate::render::svg::Svg;

/// One file may spend this many bytes on the pictures of single beats, so that it can still be mailed. Past that,
/// a beat is shown beside the diagram of its whole figure.
const BEAT_BYTES: usize = 6 << 20;

/// Draws the pictures of single beats, and counts what is left of [`BEAT_BYTES`].
pub(super) struct BeatPictures(Cell<usize>);

impl BeatPictures {
    pub(super) fn for_a_file() -> Self {
        Self(Cell::new(BEAT_BYTES))
    }

    /// A notebook may hold many outputs, so each gets a share.
    pub(super) fn for_an_output() -> Self {
        Self(Cell::new(BEAT_BYTES / 3))
    }

    pub(super) fn none() -> Self {
        Self(Cell::new(0))
    }

    /// Sets a beat's words, and its own picture. That stays unseen until the script shows it.
    pub(super) fn line(&self, beat: &Beat) -> Markup {
        let own = (self.0.get() > 0).then(|| described(&beat.diagram(), signs::BEAT_PICTURE.text()));
        self.0.set(self.0.get().saturating_sub(own.as_ref().map_or(0, |own| own.0.len())));
        html! { span { (beat.text) } " " @if let Some(own) = own { template { (own) } } }
    }
}

pub(super) fn fits_beside(diagram: &Diagram) -> bool {
    DiagramSize::of(diagram) != DiagramSize::FullWidth
}

pub(super) fn figure(diagram: &Diagram) -> Markup {
    described(diagram, &captions::description(diagram))
}

fn described(diagram: &Diagram, description: &str) -> Markup {
    html! {
        figure.whole[!fits_beside(diagram)] {
            (svg(&diagrams::picture(diagram), DiagramSize::of(diagram).pixels(diagram), description))
            @if let Some(caption) = diagrams::caption(diagram) { figcaption dir="auto" { (caption) } }
        }
    }
}

pub(super) fn svg(picture: &Picture, scale: f32, description: &str) -> Markup {
    PreEscaped(Svg { picture, scale, description }.to_string())
}

pub(super) fn signs_explained(all: &[LegendEntry]) -> Markup {
    /// A sample is so many pixels wide.
    const SIDE: f32 = 27.0;
    html! { ul { @for sign in all { @let sample = sign.sample(); li { (svg(&sample, SIDE / sample.size.0, signs::SAMPLE.text())) (sign.meaning()) } } } }
}
