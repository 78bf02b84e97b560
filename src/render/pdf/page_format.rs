//! The size of a page and its margins: paper, a slide, or just what a figure needs.

use crate::render::options::Paper;
use crate::render::picture::Point;

#[derive(Clone, Copy)]
pub(super) struct PageFormat {
    pub(super) size: Point,
    /// The top left corner of the room within the margins, and the size of that room.
    pub(super) corner: Point,
    pub(super) area: Point,
    /// The foot has its baseline this far below that room, if there is a foot.
    pub(super) foot: Option<f32>,
}

impl PageFormat {
    fn new(size: Point, side: f32, [top, bottom]: [f32; 2], foot: Option<f32>) -> Self {
        Self { size, corner: (side, top), area: (size.0 - 2.0 * side, size.1 - top - bottom), foot }
    }

    pub(super) fn of(paper: Paper) -> Self {
        let size = match paper {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        Self::new(size, 48.0, [44.0, 54.0], Some(24.5))
    }

    /// A slide is 16 by 9 centimetres, so that the type of a printed page looks large when it fills a screen.
    #[cfg(feature = "cli")]
    pub(super) fn slide() -> Self {
        Self::new((453.544, 255.118), 16.0, [12.0, 19.0], Some(12.0))
    }

    #[cfg(feature = "cli")]
    pub(super) fn cropped_to((width, height): Point) -> Self {
        const MARGIN: f32 = 2.0;
        Self::new((width + 2.0 * MARGIN, height + 2.0 * MARGIN), MARGIN, [MARGIN; 2], None)
    }
}
