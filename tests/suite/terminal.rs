//! The stepper and the prompt, through a pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::harness::{CLASSIC, PROGRAM};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

fn count(number: u16) -> NonZero<u16> {
    NonZero::new(number).unwrap()
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
}

impl Terminal {
    fn open(arguments: &[&str], no_colour: bool) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("NO_COLOR", if no_colour { "1" } else { "" });
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            parser: vt100::Parser::new(count(24), count(80), 0),
            child,
        }
    }

    fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) {
        while !holds(self.parser.screen()) {
            let bytes =
                self.output.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("{}", self.parser.screen().contents()));
            self.parser.process(&bytes);
        }
    }

    fn press(&mut self, keys: &str, expected: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self.until(|screen| screen.contents().contains(expected));
    }

    fn resize(&mut self, rows: u16, cols: u16) {
        self.parser.screen_mut().set_size(count(rows), count(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    fn has_colour(&self) -> bool {
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| self.parser.screen().cell(row, column)));
        cells.any(|cell| cell.fgcolor() != vt100::Color::Default)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn the_stepper_answers_keys_and_follows_a_resize() {
    let mut terminal = Terminal::open(&["step", CLASSIC], false);
    terminal.press("", "The puzzle is 9x9");
    terminal.press("n\x1b[C", "Round 2 removes 36");
    assert!(terminal.has_colour());
    terminal.press("\x1b[D", "Round 1 removes 308");
    terminal.resize(50, 160);
    terminal.press("", "╬");
    terminal.resize(8, 30);
    terminal.press("", "too small");
}

#[test]
fn q_and_control_c_give_the_terminal_back() {
    for key in ["q", "\x03"] {
        let mut terminal = Terminal::open(&["step", CLASSIC], true);
        terminal.press("", "q quit");
        terminal.press("nn", "Round 2");
        assert!(terminal.parser.screen().alternate_screen() && !terminal.has_colour());
        terminal.press(key, "");
        terminal.until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        assert!(terminal.child.wait().unwrap().success());
    }
}

#[test]
fn the_prompt_completes_and_asks_before_moves_are_lost() {
    let mut terminal = Terminal::open(&["play", CLASSIC], false);
    terminal.press("", "\n> ");
    terminal.press("rou\t\r", "Round 1 removes 308");
    terminal.until(|screen| screen.contents().ends_with("\n> "));
    terminal.press("q\r", "not saved");
    terminal.press("y\r", "");
    assert!(terminal.child.wait().unwrap().success());
}
