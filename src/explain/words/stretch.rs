//! The sentences for some lines of a solver's log.

use super::logs::Lines;
use crate::explain::prose::{Prose, say};
use crate::lesson::replay::{Act, Reason, Stretch};

/// Sums up a stretch that is folded.
pub(crate) fn summary(prose: &mut Prose, stretch: &Stretch) {
    let count = |is_counted: fn(Act) -> bool| stretch.acts.iter().filter(|(_, act)| is_counted(*act)).count();
    let lines = Lines { source: stretch.source, first: stretch.first_line, last: stretch.last_line };
    let standing = count(Act::is_guess);
    let by_peers = count(|act| matches!(act, Act::Remove(_, Reason::Peer(_))));
    let singles = count(|act| matches!(act, Act::Write(_, reason) if reason != Reason::Guess));
    let doubtful = count(|act| matches!(act, Act::Remove(_, Reason::Unproved | Reason::Unexplained)));
    let deduced = count(|act| matches!(act, Act::Remove(_, reason) if reason != Reason::Guess)) - by_peers - doubtful;
    say!(prose, "In short, this is what the program does in {lines}.", lines);
    if stretch.goes_back() {
        say!(prose, "It takes back some of its earlier work.");
    }
    if stretch.guesses > 0 {
        say!(
            prose,
            "It makes {guesses|1:one guess|# guesses}, and takes {undone|0:none|#} back.",
            guesses = stretch.guesses,
            undone = stretch.guesses - standing
        );
    }
    if by_peers > 0 {
        say!(
            prose,
            "It removes {by_peers|1:one candidate that a peer rules|# candidates that peers rule} out.",
            by_peers
        );
    }
    if singles > 0 {
        say!(prose, "It writes {singles|1:one digit that is a single|# digits that are singles}.", singles);
    }
    if deduced > 0 {
        say!(prose, "It removes {deduced|1:one candidate|# candidates} that some other reasoning rules out.", deduced);
    }
    if doubtful > 0 {
        say!(prose, "It removes {doubtful|1:one candidate|# candidates} for which we find no reason.", doubtful);
    }
}

pub(crate) const RESTART: &str = "We go back to the puzzle as it was given, which is where the program starts.";
pub(crate) const GUESS: &str = "{Lines}: the program guesses that {cell} is {digit}.";
pub(crate) const GUESS_AGAINST: &str = "{Lines}: the program guesses that {cell} is not {digit}.";
pub(crate) const CLASH: &str = "But {house} already has {digit:a}, at {peer}.";
pub(crate) const LAST_CANDIDATE: &str = "{Lines}: it writes {digit} in {cell}, where no other digit fits.";
pub(crate) const LAST_PLACE: &str = "{Lines}: it writes {digit} in {cell}, the only place for it in {house}.";
pub(crate) const BY_A_PEER: &str = "{Lines}: {peer} is {digit}, so it removes {digit} from {cells}.";
pub(crate) const REMOVES: &str = "{Lines}: it removes {digit} from {cell}.";
pub(crate) const FOR_THE_LAST_PLACE: &str = "That cell is the only place for {digit:a} in {house}.";
pub(crate) const BY_A_TECHNIQUE: &str = "That follows by {technique}.";
pub(crate) const AFTER_A_FAILURE: &str = "That digit has been tried there, and has failed.";
pub(crate) const ON_A_DEAD_GRID: &str = "This grid is a dead end already, so no harm is done.";
pub(crate) const UNPROVED: &str = "No peer has that digit, and no single deduction removes it.";
pub(crate) const UNEXPLAINED: &str = "No peer has that digit.";
pub(crate) const DOWN_TO_ONE: &str = "That leaves {digits}.";
pub(crate) const EMPTIED: &str = "That leaves {cells} with no candidate.";
pub(crate) const TAKES_BACK: &str = "{Lines}: it takes back {digits}.";
pub(crate) const GIVES_BACK: &str = "{Lines}: it gives candidates back to {cells}.";
pub(crate) const GOES_BACK: &str = "{Lines}: it goes back, and {cells} cells get candidates again.";
