//! Joins a learner's file in `tests/` to its check, and to `cargo workshop`.

use std::{
    env,
    fmt::Display,
    fs, io,
    panic::{self, UnwindSafe},
    process::{self, ExitCode},
    thread,
};

/// The last line of an exercise: a test that hands the learner's code to the check.
#[macro_export]
macro_rules! check {
    ($exercise:path, $plugin:expr) => {
        #[test]
        fn check() -> ::std::process::ExitCode {
            use $exercise as exercise;
            ::exercises::print_log();
            $crate::report(stringify!($exercise), || exercise::check($plugin))
        }
    };
}

/// Runs `check`, and gives its verdict to the runner or else to `cargo test`.
///
/// An empty file also exits with success, so the runner trusts only the file
/// named by `WORKSHOP_VERDICT`: `passed NAME`, or `failed` and the reason.
#[doc(hidden)]
pub fn report<E: Display>(
    module: &str,
    check: impl FnOnce() -> Result<(), E> + UnwindSafe,
) -> ExitCode {
    let Some(path) = env::var_os("WORKSHOP_VERDICT") else {
        return check().map_or_else(
            |reason| {
                eprintln!("{reason}");
                ExitCode::FAILURE
            },
            |()| ExitCode::SUCCESS,
        );
    };
    // Standard input closes if the runner dies. An endless loop must not outlive it.
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        // The runner made this a process group, which Ctrl-C does not reach.
        #[cfg(unix)]
        let _ = process::Command::new("sh")
            .args(["-c", &format!("kill -s KILL -- -{}", process::id())])
            .status();
        process::exit(1);
    });
    let exercise = module.rsplit(':').next().unwrap_or(module).trim();
    let verdict = match panic::catch_unwind(check) {
        Ok(Ok(())) => format!("passed {}", exercise.replace('_', "-")),
        Ok(Err(reason)) => format!("failed {reason}"),
        Err(_) => "failed The game panicked. The message above says where.".to_owned(),
    };
    fs::write(path, verdict).expect("the runner names a file that can be written");
    // Leaves out the test harness's summary, which would repeat the runner's.
    process::exit(0)
}
