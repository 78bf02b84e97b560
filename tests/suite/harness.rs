//! Runs the program in a folder of its own.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const CLASSIC: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// From `generate --level expert`.
pub(crate) const EXPERT: &str = "..98.7..41.2..3...83..........27..9....9.4....5..68..........46...4..1.36..7.12..";
pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_pencilmark");

pub(crate) struct Desk(TempDir);

pub(crate) struct Done {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write<'a>(&self, name: &'a str, content: impl AsRef<[u8]>) -> &'a str {
        fs::write(self.path(name), content).unwrap();
        name
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn feed(&self, arguments: &[&str], input: &str) -> Done {
        let mut command = assert_cmd::Command::new(PROGRAM);
        let done = command
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .args(arguments)
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Done { status: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
    }

    pub(crate) fn call(&self, arguments: &[&str]) -> Done {
        self.feed(arguments, "")
    }

    /// The output of a call that must succeed.
    pub(crate) fn out(&self, arguments: &[&str]) -> String {
        let done = self.call(arguments);
        assert_eq!(done.status, 0, "{arguments:?}: {}{}", done.err, done.out);
        done.out
    }

    /// The message of a call that must be refused.
    pub(crate) fn refusal(&self, arguments: &[&str]) -> String {
        let done = self.call(arguments);
        assert_eq!(done.status, 2, "{arguments:?}: {}", done.out);
        done.err
    }

    pub(crate) fn records(&self, arguments: &[&str]) -> Vec<Value> {
        let out = self.out(&[arguments, &["--format", "json"]].concat());
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The JSON of these steps on a puzzle.
    pub(crate) fn trace(&self, puzzle: &str, steps: &[&str]) -> Value {
        let steps = steps.iter().flat_map(|step| ["--do", step]);
        self.records(&["run", puzzle].into_iter().chain(steps).collect::<Vec<_>>()).remove(0)
    }
}

/// Returns the words of a text on one line, however it was wrapped.
pub(crate) fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
