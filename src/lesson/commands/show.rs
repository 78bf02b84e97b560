//! `show`: draws the grid.

use serde_json::{Value, json};

use super::action::{Admission, LessonCommand};
use crate::engine::Trace;
use crate::grid::{Candidate, Names};
use crate::language::{Message, complain, complaint};
use crate::lesson::frame::Event;
pub(crate) use crate::lesson::request::Show;
use crate::lesson::request::{CellOrMark, View};
use crate::lesson::syntax::{ParseContext, Parsed, VIEWS, schema_parts, writing};
use crate::lesson::workbook::StepRunner;
use crate::lesson::yaml::Node;

/// No picture has room for more arrows than this, or for a longer caption.
const MOST_ARROWS: usize = 100;
const LONGEST_CAPTION: usize = 400;

impl LessonCommand for Show {
    const NAME: &'static str = "show";
    const ARGUMENT: &'static str = "[digits | marks | {digit: 8}]";
    const PURPOSE: Message = Message("show the grid");
    const IS_NUMBERED: bool = false;
    const STANDS_ALONE: bool = true;
    const CAN_FAIL: bool = true;

    fn read(argument: &Node, context: &mut ParseContext<'_>) -> Parsed<Self> {
        let [view, digit, highlight, arrows, caption] =
            argument.short_options(["view", "digit", "highlight", "arrows", "caption"])?;
        let (view, digit) = (view.map(|node| node.choice(&VIEWS)), digit.map(|node| context.digit(node)));
        let mut show = Self { view: view.transpose()?, digit: digit.transpose()?, ..Self::default() };
        for item in highlight.into_iter().flat_map(Node::items) {
            let text = item.text(complaint("a cell, a candidate or a house"))?.to_lowercase();
            if text.contains('=') {
                show.marks.push(context.placement(item)?);
            } else if text.starts_with('r') && text.contains('c') {
                show.cells.push(context.cell(item)?);
            } else {
                show.houses.push(context.house(item)?);
            }
        }
        show.cells.sort_unstable();
        show.cells.dedup();
        show.houses.sort_unstable();
        show.houses.dedup();
        show.marks.sort_unstable();
        show.marks.dedup();
        show.arrows = arrows.map(|node| read_arrows(node, context)).transpose()?.unwrap_or_default();
        show.caption = caption
            .map(|node| Self::caption(&node.prose()?).map_err(|cause| node.fault(cause)))
            .transpose()?
            .filter(|caption| !caption.is_empty());
        let is_hidden =
            |mark: &Candidate| show.view == Some(View::Digits) || show.digit.is_some_and(|only| only != mark.digit);
        if let Some(hidden) = show.all_marks().find(is_hidden) {
            let name = writing::placement(hidden, context.names);
            return Err(argument.fault(complain!("this points at {name}, which its own `view` or `digit` hides", name)));
        }
        Ok(show)
    }

    fn write(&self, names: Names) -> Option<String> {
        let end = |end: CellOrMark| match end {
            CellOrMark::Cell(cell) => names.cell(cell),
            CellOrMark::Mark(mark) => writing::placement(mark, names),
        };
        let cells = self.cells.iter().map(|&cell| names.cell(cell));
        let marks = self.marks.iter().map(|&mark| writing::placement(mark, names));
        let picked = cells.chain(marks).chain(self.houses.iter().map(|&house| names.house(house)));
        let arrows: Vec<String> =
            self.arrows.iter().map(|&[from, to]| format!("[{}, {}]", end(from), end(to))).collect();
        writing::short(vec![
            ("view", self.view.map(|view| writing::word(view, &VIEWS))),
            ("digit", self.digit.map(|digit| digit.to_string())),
            ("highlight", writing::one_or_list(picked)),
            ("arrows", (!arrows.is_empty()).then(|| format!("[{}]", arrows.join(", ")))),
            // A string of JSON is one of YAML too.
            ("caption", self.caption.as_ref().map(|caption| json!(caption).to_string())),
        ])
    }

    fn forms() -> Vec<Value> {
        let end = json!({"anyOf": [schema_parts::cell(), schema_parts::placement()]});
        let highlight = schema_parts::one_or_list(&json!({"anyOf": [end, schema_parts::house()]}));
        let arrow = json!({"type": "array", "items": end, "minItems": 2, "maxItems": 2});
        let arrows = json!({"type": "array", "items": arrow, "maxItems": MOST_ARROWS});
        let caption = json!({"type": "string", "maxLength": LONGEST_CAPTION});
        let (view, digit) = (schema_parts::words(&VIEWS), schema_parts::digit());
        let options =
            json!({"view": view, "digit": digit, "highlight": highlight, "arrows": arrows, "caption": caption});
        vec![view, schema_parts::object(options)]
    }

    fn completions() -> Vec<&'static str> {
        vec!["digits", "marks"]
    }

    fn admit(&self, trace: &Trace, names: Names) -> Admission {
        let grid = trace.grid();
        let Some(Candidate { cell, digit }) = self.all_marks().find(|&mark| !grid.is_marked(mark)) else {
            return Ok(());
        };
        let name = names.cell(cell);
        Err(match grid.digit(cell) {
            Some(held) => {
                complain!(
                    "{name} is filled with {held}, so it has no candidate to point at; write just {name}",
                    name,
                    held
                )
            }
            None => complain!(
                "{name} has no candidate {digit} to point at; its candidates are {marks}",
                name,
                digit,
                marks = grid.marks(cell)
            ),
        })
    }

    fn run(&self, step: &mut StepRunner<'_>) {
        step.emit(Event::Show(self.clone()));
    }
}

fn read_arrows(list: &Node, context: &ParseContext<'_>) -> Parsed<Vec<[CellOrMark; 2]>> {
    if let Some(extra) = list.items().get(MOST_ARROWS) {
        return Err(extra.fault(complain!("a picture takes {most} arrows at most", most = MOST_ARROWS)));
    }
    let end = |node: &Node| match node.text(complaint("a cell or a candidate, as in r1c3 or r1c3=4"))?.contains('=') {
        true => context.placement(node).map(CellOrMark::Mark),
        false => context.cell(node).map(CellOrMark::Cell),
    };
    let arrow = |pair: &Node| {
        let [from, to] = pair.items() else {
            return Err(pair
                .fault(complaint("each arrow is a pair in brackets of its own, as in `arrows: [[r1c3=4, r1c7=4]]`")));
        };
        match [end(from)?, end(to)?] {
            [CellOrMark::Mark(one), CellOrMark::Mark(other)] if one != other => Ok([one.into(), other.into()]),
            [one, other] if one.cell() == other.cell() => Err(pair.fault(complaint("this arrow ends where it starts"))),
            ends => Ok(ends),
        }
    };
    list.items().iter().map(arrow).collect()
}

impl Show {
    /// Returns a caption as one line, unless it is too long.
    pub(crate) fn caption(text: &str) -> Result<String, String> {
        let caption = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if caption.chars().count() > LONGEST_CAPTION {
            return Err(complain!("a caption has {most} characters at most", most = LONGEST_CAPTION));
        }
        Ok(caption)
    }
}
