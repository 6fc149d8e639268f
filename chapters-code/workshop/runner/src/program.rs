//! Runs a check's program, and leaves nothing of it running.

use std::{
    io::{self, BufRead, BufReader, PipeReader, Read},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use crate::output::Output;

const POLL: Duration = Duration::from_millis(5);
/// How long to read after the end, since a process that escaped may hold the pipe open.
const GRACE: Duration = Duration::from_secs(1);
const LONGEST_LINE: u64 = 2048;

/// Runs the test program itself, because killing Cargo would leave it running.
/// `None` if it had to be stopped.
pub fn run(
    program: &Path,
    verdict: &Path,
    limit: Duration,
) -> io::Result<Option<ExitStatus>> {
    let (reader, writer) = io::pipe()?;
    let mut command = Command::new(program);
    command
        .args(["check", "--exact", "--nocapture", "--quiet"])
        .env("WORKSHOP_VERDICT", verdict)
        // Bevy's own frames would push the panic's message off the screen.
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::piped())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.spawn()?;
    // It holds the pipe's other end.
    drop(command);

    let (lines, mut output, started) = (lines(reader), Output::default(), Instant::now());
    let status = loop {
        match lines.recv_timeout(POLL) {
            Ok(line) => output.take(line),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let status = child.try_wait()?;
        if status.is_some() || started.elapsed() > limit {
            break status;
        }
    };
    kill_family(&mut child);
    child.wait()?;

    let deadline = Instant::now() + GRACE;
    while let Some(left) = deadline.checked_duration_since(Instant::now())
        && let Ok(line) = lines.recv_timeout(left)
    {
        output.take(line);
    }
    output.finish();
    Ok(status)
}

fn lines(pipe: PipeReader) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(256);
    thread::spawn(move || {
        let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
        while let Ok(1..) = pipe
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            && sender
                .send(String::from_utf8_lossy(&line).trim_end().to_owned())
                .is_ok()
        {
            line.clear();
        }
    });
    lines
}

/// Kills the child and whatever it started. They may all have ended, so errors are ignored.
fn kill_family(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    #[cfg(windows)]
    let _ = Command::new("taskkill")
        .args(["/F", "/T", "/PID", &child.id().to_string()])
        .output();
    let _ = child.kill();
}
