//! The words of the screen that checks a student's program.

use crate::language::Message;

pub(crate) const CHECK_PROGRAM: Message = Message("Check my program");
pub(crate) const CHECK_INTRODUCTION: Message =
    Message("Paste what your solver printed. You are shown where it first goes wrong, and can step through its run.");
pub(crate) const ITS_PUZZLE: Message = Message("The puzzle that it worked on:");
pub(crate) const ITS_LOG: Message = Message("What it printed: its moves, its grids, or just its answer:");
pub(crate) const COUNTS_FROM: Message = Message("It counts rows and columns from");
pub(crate) const CHECK_IT: Message = Message("Check it");
pub(crate) const OPEN_A_LOG: Message = Message("Open a log file");
pub(crate) const WHAT_TO_PRINT: Message = Message("What should my program print?");
pub(crate) const PUZZLE_FIRST: Message = Message("First paste the puzzle that your program worked on.");
pub(crate) const NO_LOG_KEPT: Message = Message("This browser has not kept that log. Paste it or open it again.");
pub(crate) const YOUR_PROGRAM: Message = Message("Your program's run");
pub(crate) const CHECK_ANOTHER: Message = Message("Check another run");
/// This is in Markdown.
pub(crate) const LOG_FORM: Message = Message(
    r#"
Have your program print its grid after each change, in any usual form. Or have it print its moves, one to a line:

```
r1c3=4     it writes a 4 in row 1, column 3
r1c3=0     it takes that digit out again
r1c4<>2    it removes the candidate 2
```

Other lines do no harm. If all you have is its last grid, paste just that.
"#,
);
