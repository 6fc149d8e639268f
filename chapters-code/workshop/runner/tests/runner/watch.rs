//! The command with no arguments.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::fixture::{Checkout, FIRST, SECOND, answering};

struct Session {
    runner: Child,
    lines: Receiver<String>,
}

impl Session {
    fn open(checkout: &Checkout, arguments: &str) -> Self {
        let mut command = checkout.command(arguments);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut runner = command.spawn().unwrap();
        let output = BufReader::new(runner.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { runner, lines }
    }

    #[track_caller]
    fn wait_for(&self, words: &str) {
        let next = || self.lines.recv_timeout(Duration::from_secs(120));
        while !next().expect(words).contains(words) {}
    }

    fn press(&mut self, key: char) {
        writeln!(self.runner.stdin.as_mut().unwrap(), "{key}").unwrap();
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.runner.kill();
        let _ = self.runner.wait();
    }
}

#[test]
fn each_save_is_checked_and_with_no_keyboard_a_pass_moves_on() {
    let checkout = Checkout::new();
    let mut session = Session::open(&checkout, "");
    drop(session.runner.stdin.take());
    session.wait_for("0 is wrong");

    // An editor that saves by renaming, and is slow about it.
    let path = checkout.root.join(FIRST);
    fs::rename(&path, path.with_extension("rs~")).unwrap();
    thread::sleep(Duration::from_millis(150));
    assert!(!path.exists());
    fs::write(path.with_extension("new"), answering("42")).unwrap();
    fs::rename(path.with_extension("new"), &path).unwrap();
    session.wait_for("first-steps passed");

    session.wait_for("second-wind is not solved");
    checkout.write(SECOND, &checkout.succeeds("solution"));
    session.wait_for("Every exercise is solved");
    assert!(session.runner.wait().unwrap().success());
    checkout.fails("check", "every exercise is solved; name one");
}

#[test]
fn keys_give_a_hint_skip_and_quit() {
    let checkout = Checkout::new();
    let mut session = Session::open(&checkout, "watch second-wind");
    session.press('h');
    session.wait_for("Hint 1 of 2 for second-wind");
    session.press('n');
    session.wait_for("first-steps is not solved");
    session.press('q');
    assert!(session.runner.wait().unwrap().success());
    assert_eq!(checkout.states(), ["in progress"; 2]);
}

#[test]
fn a_pass_waits_for_n_whatever_else_happens() {
    let checkout = Checkout::new();
    checkout.write(FIRST, &answering("42"));
    let mut session = Session::open(&checkout, "");
    session.wait_for("first-steps passed");
    checkout.write(FIRST, &answering("7"));
    session.wait_for("7 is wrong");

    session
        .runner
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"\xff\r\n")
        .unwrap();
    session.press('r');
    session.wait_for("7 is wrong");

    fs::remove_file(checkout.root.join(FIRST)).unwrap();
    session.wait_for("first-steps.rs has been deleted");
    session.press('r');
    session.wait_for("0 is wrong");
    assert_eq!(checkout.states(), ["in progress", "not started"]);
    session.press('n');
    session.wait_for("second-wind is not solved");
}
