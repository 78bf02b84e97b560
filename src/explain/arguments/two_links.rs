//! Skyscrapers, kites and empty rectangles: chains of just two links on one digit, each of which has a shape to show.

use super::chains;
use super::premises::{self, Finding};
use crate::explain::prose::say;
use crate::explain::signs::{Case, LineRole, MarkRole, Signs, Tag};
use crate::explain::words::two_links as words;
use crate::explain::writer::Writer;
use crate::grid::{Candidate, Cell, Grid, House, Kind};
use crate::logic::{Chain, Premise};

/// Tells two pairs of places that touch at their inner ends. Their outer ends get this name.
pub(super) fn tell_pairs(out: &mut Writer<'_>, grid: &Grid, Chain { links, .. }: &Chain, name: Tag) {
    let digit = links[0].ends[0].digit;
    let place = |link: usize, end: usize| links[link].ends[end].cells[0];
    let (inner, outer) = ([place(0, 1), place(1, 0)], [place(0, 0), place(1, 1)]);
    premises::lay_out(out, grid, links.iter().map(|link| link.premises[0]));
    out.beat();
    let house = grid.rules().shared_region(inner[0], inner[1]);
    say!(out, words::INNER_ENDS, one = inner[0], other = inner[1], house, digit);
    out.keep(|signs| signs.line(inner[0].with(digit), inner[1].with(digit), LineRole::Rivals));
    out.beat();
    say!(out, words::OUTER_ENDS, is_top = name == Tag::Top, one = outer[0], other = outer[1], digit);
    out.keep(|signs| signs.tag(outer, name));
    let outcomes = [(0, Case::First), (1, Case::Second)].map(|(at, case)| {
        let (lost, left) = (inner[at].with(digit), outer[at].with(digit));
        let finding = Finding::new(left.into(), out.open(case), case);
        say!(
            out,
            words::A_CASE,
            case,
            lost = lost.cell,
            digit,
            house = links[at].premises[0].house(),
            left = left.cell
        );
        out.draw(|signs| {
            signs.mark([lost], MarkRole::RuledOut(case));
            signs.line(lost, left, LineRole::Arrow(case));
            finding.draw(signs);
        });
        out.close();
        finding
    });
    // The conclusion shades houses of its own, so those of the pattern make way.
    out.next_figure();
    out.restage(|stage| stage.signs = Signs::default());
    premises::either_way(out, grid.rules(), &outcomes);
}

/// Shows the cross of an empty rectangle, whose box is its second link, and then tells it as any other chain.
pub(super) fn tell_empty_rectangle(out: &mut Writer<'_>, grid: &Grid, chain: &Chain, removed: &[Candidate]) {
    let Premise::House(square, digit) = chain.links[1].premises[0] else { unreachable!("its links are in houses") };
    let places: Vec<Cell> = grid.cells_for(square, digit).collect();
    // On a diagonal, or in a jigsaw, the two groups of places need not make a cross.
    if let Some([row, column]) = cross(grid, square, &places, [chain.links[0].ends[1].cells[0], removed[0].cell]) {
        let is_on_it = |cell: &&Cell| grid.shape.contains(row, **cell) || grid.shape.contains(column, **cell);
        out.beat();
        say!(out, words::THE_CROSS, square, digit, row, column);
        out.keep(|signs| signs.cross.extend(grid.shape.members(square).iter().filter(is_on_it)));
        out.draw(|signs| signs.mark(places.iter().map(|place| place.with(digit)), MarkRole::Possible));
    }
    chains::tell_from_link(out, grid, chain, 0);
}

/// Returns a row and a column that hold all the places of a box between them. Of several such crosses, it takes the one
/// whose arms point at most of the `aims`.
fn cross(grid: &Grid, square: House, places: &[Cell], aims: [Cell; 2]) -> Option<[House; 2]> {
    let shape = grid.shape;
    let holds = |arms: [House; 2], cell: Cell| arms.iter().any(|&arm| shape.contains(arm, cell));
    let crosses =
        shape.members(square).iter().map(|&middle| [Kind::Row, Kind::Column].map(|kind| shape.house_of(middle, kind)));
    let fitting = crosses.filter(|&arms| places.iter().all(|&place| holds(arms, place)));
    fitting.max_by_key(|&arms| aims.iter().filter(|&&aim| holds(arms, aim)).count())
}
