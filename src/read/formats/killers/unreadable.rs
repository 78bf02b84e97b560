//! The killers that we print only for people and programs to read: a drawn grid, and JSON. Other formats would take their
//! cells without their cages, so they are refused.

use crate::language::complaint;
use crate::read::classify::row_label;
use crate::read::line::Line;

/// Returns how many lines such a killer takes, and what to use instead.
pub(super) fn refusal(lines: &[Line]) -> Option<(usize, &'static str)> {
    if lines[0].text.contains("\"cages\"") {
        // JSON that is set out on many lines has its grids on the later ones.
        let count = if lines[0].text.trim_end().ends_with('}') { 1 } else { lines.len() };
        return Some((
            count,
            complaint("this JSON has cages, which are not read from JSON; put them under `cages:` in a lesson"),
        ));
    }
    let is_rule = |line: &&Line| line.text.trim_start().starts_with('+');
    let has_sums = |line: &Line| line.text.contains(|sign: char| sign.is_ascii_digit());
    let is_heading = |line: &Line| line.text.split_whitespace().all(|label| label.starts_with('c'));
    let top = usize::from(is_heading(&lines[0]));
    let is_part =
        |line: &&Line| is_rule(line) || line.text.trim_start().starts_with('|') || row_label(&line.text).is_some();
    let drawing = lines[top..].first().filter(is_rule).map(|_| lines[top..].iter().take_while(is_part))?;
    let cause = complaint(
        "this is a killer as it is drawn for reading, and its cages cannot be read back; \
                 `pencilmark rate` prints a killer as a line that can, and `--format marks` prints just its cells",
    );
    (top == 1 && drawing.clone().filter(is_rule).any(has_sums)).then(|| (top + drawing.count(), cause))
}
