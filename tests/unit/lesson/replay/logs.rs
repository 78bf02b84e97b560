//! Short logs, each with the verdict that it deserves.

use super::{bugs, log, report};
use crate::grid::{Numbering, Puzzle};
use crate::lesson::replay::{Counting, LogVerdict, Remark, Report};
use crate::samples::CLASSIC;

const SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn classic(text: &str) -> Report {
    report(&Puzzle::sample(CLASSIC), text)
}

#[test]
fn each_verdict_has_its_line() {
    let with_a_clash = SOLVED.replacen("534", "535", 1);
    for (text, verdict, line) in [
        (SOLVED, LogVerdict::Solved, None),
        (&format!("{SOLVED}\n{CLASSIC}"), LogVerdict::Solved, None),
        (&format!("r1c3=5\nhello\n{with_a_clash}"), LogVerdict::Clash, Some(1)),
        ("r1c3=4\nr1c9=2", LogVerdict::Unfinished, None),
        ("r1c3=4\nr1c9=2\nr1c9=0", LogVerdict::GaveUp, Some(3)),
        ("try r1c3=4\nback", LogVerdict::GaveUp, Some(2)),
        ("r1c3=1\nr1c4=2\nr1c3=4", LogVerdict::BadUndo, Some(3)),
        ("r1c3=1\nr1c4=2\nr1c4=0\nr1c3=4", LogVerdict::Unfinished, None),
        ("r1c3<>5\nr1c3<>4", LogVerdict::Lost, Some(2)),
        ("r1c1=4", LogVerdict::Lost, Some(1)),
    ] {
        let report = classic(text);
        assert_eq!((report.verdict, report.line), (verdict, line), "{text}");
    }
    let unsolvable = Puzzle::sample(&CLASSIC.replacen("53.", "531", 1));
    assert_eq!(report(&unsolvable, "r1c4=2").verdict, LogVerdict::NoSolution);
}

#[test]
fn a_digit_that_still_stands_is_not_said_to_have_failed() {
    let remarks = classic("r1c3=5\nr1c3=3\nr1c3=1").remarks;
    let [.., Remark::Tried { tried, .. }, Remark::EndsWith(standing)] = remarks[..] else { panic!("{remarks:?}") };
    assert_eq!((tried.to_string(), standing.digit.number()), ("35".to_owned(), 1));
    let circling = classic("r1c3=1\nr1c3=2\nr1c3=1").remarks;
    assert!(matches!(circling[..], [.., Remark::Tried { tried, .. }, _] if tried.len() == 2), "{circling:?}");
}

#[test]
fn an_erased_given_is_the_whole_fault() {
    let report = classic("r1c3=4\nr1c2=0");
    assert!(matches!(report.remarks[..], [Remark::Erases { line: 2, .. }, Remark::IsGiven(_)]), "{:?}", report.remarks);
    assert_eq!(bugs(&report), [""; 0]);
}

#[test]
fn a_grid_is_sound_while_it_keeps_any_solution() {
    let empty = Puzzle::sample(&".".repeat(16));
    for first in 1..=4 {
        assert_eq!(report(&empty, &format!("r1c1={first}\nr4c4={first}")).verdict, LogVerdict::Unfinished);
    }
    assert_eq!(report(&empty, "r4c4=1\nr4c3=2\nr4c2=2").line, Some(3));
}

#[test]
fn a_removal_is_unproved_unless_a_peer_or_one_deduction_gives_it() {
    // The 5 is in its row, and r5c5 has no other candidate than 5 once its peers are taken into account.
    assert_eq!(classic("r1c3<>5\nr5c5<>1\nr6c4<>5").unproved, None);
    assert_eq!(classic("try r1c3=1\nback\nr1c3<>1\nr9c9=9").unproved, None);
    assert_eq!(classic("r1c3<>5\nr1c3<>4").unproved.map(|(line, _)| line), Some(2));
}

#[test]
fn a_fault_is_argued_from_the_grid_before_the_solution() {
    let has = |text: &str, wanted: fn(&Remark) -> bool| assert!(classic(text).remarks.iter().any(wanted), "{text}");
    has("r1c9=5", |remark| matches!(remark, Remark::Clashes { .. }));
    has("r5c5<>5", |remark| matches!(remark, Remark::OnlyDigit(_)));
    has("r1c6<>8", |remark| matches!(remark, Remark::OnlyPlace(..)));
    has("r1c3<>4", |remark| {
        matches!(remark, Remark::Deduced(..) | Remark::ForcedBySingles(..) | Remark::OnlyPlace(..))
    });
}

#[test]
fn a_log_that_counts_from_0_is_recognised_or_advised_on() {
    let with_a_zero = classic("r0c2=4\nr0c3=6");
    assert_eq!((with_a_zero.verdict, with_a_zero.numbering), (LogVerdict::Unfinished, Numbering::Zero));
    let long = classic("r4c4=5\nr4c1=2\nr4c2=6\nr4c6=7\nr4c7=9\nr3c3=7");
    assert_eq!((long.verdict, long.counting), (LogVerdict::Unfinished, Counting::Otherwise));
    assert_eq!(classic("r4c1=2").counting, Counting::InDoubt);
    assert_eq!(classic(&("try r1c3=1\nr1c4<>1\nback\n".repeat(3) + "r1c3<>5\nr1c6<>8")).line, Some(11));
    assert_eq!(classic("r9c1=1").counting, Counting::AsAsked);
}

#[test]
fn digits_that_are_printed_between_removals_take_nothing_back() {
    let report = classic(&format!("r1c3<>5\nr1c3<>3\n{CLASSIC}"));
    assert_eq!((report.verdict, report.last_line), (LogVerdict::Unfinished, 2));
}

#[test]
fn a_log_of_digits_lists_the_naked_singles_that_are_left() {
    let report = classic(CLASSIC);
    assert_eq!((report.verdict, report.missed.len(), bugs(&report)), (LogVerdict::Unfinished, 4, vec![]));
}

#[test]
fn a_log_of_another_puzzle_is_refused() {
    let (puzzle, other) = (Puzzle::sample(CLASSIC), CLASSIC.chars().rev().collect::<String>());
    assert!(Report::new(&puzzle, &log(&puzzle, &other), Numbering::One).unwrap_err().contains("another puzzle"));
    assert_eq!(classic(&format!("{}\n{SOLVED}", ".".repeat(81))).verdict, LogVerdict::Solved);
}
