//! The fields of a form that say what a puzzle's boxes are like: a gallery of drawn layouts, and the diagonals.

use maud::{Markup, html};

use super::context::RequestContext;
use super::controls::{fold, text_area};
use crate::explain::words::page as words;
use crate::grid::{Boxes, Cell, Diagonals, Layout, Shape};

/// These are as a lesson's `boxes` has them. A test makes puzzles on each.
pub(in crate::web) const GALLERY: [&str; 8] = [
    "3x2",
    "AAAB CABB CCDB CDDD",
    "AAAABB ACCABB CCDDBB CEDDDF CEEDFF EEEFFF",
    "AAAABB CABBBB CACDDD CCCDFD EEEEFD EEFFFF",
    "DAABBBBCC DAABBCCCC DAABBECFF DAABEECCF DDAEEEIFF DGGEEHIIF DDGEHHIIF GGGGHHIIF GGHHHHIIF",
    "AAABBBCCC AAAABCCCC ADBBBBBFC ADDEEFFFC DDEEEEEFF GDDDEEFFI GDHHHHHFI GGGGHIIII GGGHHHIII",
    "AABBBCCCC AAABBBCCC DAAAEBBCC DDAEEBFFF DDDEEEFFF DDDHEEIFF GGHHEIIIF GGGHHHIII GGGGHHHII",
    "AAABBBCCC AAABBBCCC ADDBBBCFC ADDDDEEFC ADEEEEEFI GDEEFFFFI GDGHHHFFI GGGHHHIII GGGHHHIII",
];

/// Draws the fields that [`layout`] reads. They are folded away, as most puzzles need none of them.
pub(super) fn fields() -> Markup {
    let shapes = GALLERY.iter().filter_map(|&text| Some((text, Boxes::read(text).ok()?)));
    fold(
        words::OTHER_HOUSES,
        html! {
            div.gallery role="radiogroup" aria-label=(words::LAYOUTS) {
                label { input type="radio" name="layout" value="" checked; span { (words::USUAL_BOXES) } }
                @for (number, (text, boxes)) in shapes.enumerate() {
                    label {
                        input type="radio" name="layout" value=(text) aria-label=(words::layout(boxes.size(), number));
                        (outline(Shape::with(&boxes, Diagonals::present_if(false))))
                        span { (words::size(boxes.size())) }
                    }
                }
            }
            label.tick { input type="checkbox" name="diagonals"; (words::DIAGONALS) }
            (fold(words::ANOTHER_LAYOUT, text_area(words::BOXES, "boxes", 2, "")))
        },
    )
}

/// A layout that is typed goes before one that is picked.
pub(super) fn layout(context: &RequestContext<'_>) -> Result<Layout, String> {
    let given = [context.field("boxes"), context.field("layout")].into_iter().find(|text| !text.trim().is_empty());
    let boxes = given.map(Boxes::read).transpose()?;
    Ok(Layout::new(boxes.as_ref(), Diagonals::present_if(!context.field("diagonals").is_empty())))
}

/// Draws just the walls of the boxes. At this size a whole diagram would be a blur.
fn outline(shape: &Shape) -> Markup {
    let size = shape.size;
    let walls_of = |cell: Cell| {
        let (row, column) = (shape.row(cell), shape.column(cell));
        let is_parted_from = |row: usize, column: usize| !shape.share_a_box(cell, shape.cell(row, column));
        let left = (column > 0 && is_parted_from(row, column - 1)).then(|| format!("M{column} {row}v1"));
        let top = (row > 0 && is_parted_from(row - 1, column)).then(|| format!("M{column} {row}h1"));
        left.into_iter().chain(top)
    };
    let walls: String = shape.cells().flat_map(walls_of).collect();
    let lines: String = (1..size).map(|at| format!("M{at} 0v{size}M0 {at}h{size}")).collect();
    html! {
        svg viewBox={ "0 0 " (size) " " (size) } aria-hidden="true" {
            path.thin d=(lines) {}
            path d={ (walls) "M0 0h" (size) "v" (size) "H0z" } {}
        }
    }
}
