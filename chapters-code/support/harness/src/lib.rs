//! A deterministic headless app, and the log that it writes.
//!
//! A *scene* is a plain `fn()` that builds an app and runs some frames. An
//! example prints its log with [`play!`], and a test holds the same log with
//! [`snapshot!`].

mod fast_forward;
mod frames;
mod log;
mod play;

pub use fast_forward::{advance_ticks, fast_forward};
pub use frames::{FRAME_TIME, Frame, RunFrames, app, on_frames};
pub use log::{Log, capture};
#[doc(hidden)]
pub use play::play;

/// Prints the log of each scene under its name, or only of those that the command line
/// names: `cargo run -p PACKAGE --example EXAMPLE -- SCENE`.
#[macro_export]
macro_rules! play {
    ($($scene:ident),+ $(,)?) => {
        $crate::play(&[$((stringify!($scene), &|| $crate::capture($scene))),+])
    };
}

/// Plays `example::scene`, compares its log with
/// `tests/snapshots/example.scene.snap`, and returns the [`Log`].
#[macro_export]
macro_rules! snapshot {
    ($example:ident :: $scene:ident) => {{
        let log = $crate::capture($example::$scene);
        $crate::snapshot!(concat!(stringify!($example), ".", stringify!($scene)), log);
        log
    }};
    ($name:expr, $text:expr) => {
        ::insta::with_settings!({
            snapshot_path => concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots"),
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            ::insta::assert_snapshot!($name, $text);
        })
    };
}
