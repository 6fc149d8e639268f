//! Captures what systems write with `info!`, `warn!` and `error!`.

use std::{cell::RefCell, fmt, sync::Once};

use bevy::log::{
    Level,
    tracing::{Event, Subscriber},
    tracing_subscriber::{
        self, Layer,
        filter::LevelFilter,
        fmt::format::{DefaultFields, FormatFields, Writer},
        layer::Context,
        prelude::*,
    },
};

thread_local! {
    static CAPTURING: RefCell<Option<Log>> = const { RefCell::new(None) };
}

/// The lines that a scene logged, by frame.
#[derive(Default, Debug)]
pub struct Log {
    spans: Vec<Span>,
}

/// One frame, or the time between two.
#[derive(Default, Debug)]
struct Span {
    frame: Option<u32>,
    lines: Vec<String>,
}

impl Span {
    fn count(&self, text: &str) -> usize {
        self.lines.iter().filter(|line| line.contains(text)).count()
    }
}

impl Log {
    /// Every line, without its frame number.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.spans
            .iter()
            .flat_map(|span| &span.lines)
            .map(String::as_str)
    }

    /// How many lines contain `text`.
    pub fn count(&self, text: &str) -> usize {
        self.spans.iter().map(|span| span.count(text)).sum()
    }

    /// How many lines contain `text`, for each frame in the order played.
    pub fn per_frame(&self, text: &str) -> Vec<usize> {
        let frames = self.spans.iter().filter(|span| span.frame.is_some());
        frames.map(|span| span.count(text)).collect()
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spans: Vec<_> = self
            .spans
            .iter()
            .filter(|span| span.frame.is_some() || !span.lines.is_empty())
            .collect();
        let both_quiet = |a: &&Span, b: &&Span| {
            a.lines.is_empty()
                && b.lines.is_empty()
                && a.frame.map(|frame| frame + 1) == b.frame
        };
        let mut rows = Vec::new();
        for run in spans.chunk_by(both_quiet) {
            let label = match (run[0].frame, run[run.len() - 1].frame) {
                (Some(first), Some(last)) if first < last => {
                    Some(format!("frames {first}-{last}"))
                }
                (frame, _) => frame.map(|frame| format!("frame {frame}")),
            };
            if run[0].lines.is_empty() {
                rows.push((label.clone(), "(quiet)"));
            }
            let lines = run[0].lines.iter().flat_map(|entry| entry.lines());
            rows.extend(lines.map(|line| (label.clone(), line)));
        }
        let labels = rows.iter().filter_map(|(label, _)| label.as_ref());
        let width = labels.map(String::len).max().unwrap_or(0);
        rows.iter().try_for_each(|(label, line)| match label {
            Some(label) => writeln!(f, "{label:width$}  {line}"),
            None => writeln!(f, "{line}"),
        })
    }
}

/// Runs `scene` and returns what it logged on this thread.
pub fn capture(scene: impl FnOnce()) -> Log {
    // One global subscriber, because tracing caches each call site's interest
    // for the whole process, and parallel tests would race for it.
    static SUBSCRIBE: Once = Once::new();
    SUBSCRIBE.call_once(|| {
        tracing_subscriber::registry()
            .with(LevelFilter::INFO)
            .with(Recorder)
            .init();
    });

    let outer = CAPTURING.replace(Some(Log {
        spans: vec![Span::default()],
    }));
    scene();
    CAPTURING.replace(outer).unwrap_or_default()
}

/// Files what `update` logs under `frame`.
pub(crate) fn in_frame(frame: u32, update: impl FnOnce()) {
    let start_span = |frame| {
        CAPTURING.with_borrow_mut(|log| {
            if let Some(log) = log {
                log.spans.push(Span {
                    frame,
                    lines: Vec::new(),
                });
            }
        });
    };
    start_span(Some(frame));
    update();
    start_span(None);
}

struct Recorder;

impl<S: Subscriber> Layer<S> for Recorder {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut line = match *event.metadata().level() {
            Level::INFO => String::new(),
            level => format!("{level} "),
        };
        DefaultFields::new()
            .format_fields(Writer::new(&mut line), event)
            .expect("a String takes any text");
        CAPTURING.with_borrow_mut(|log| {
            if let Some(span) = log.as_mut().and_then(|log| log.spans.last_mut()) {
                span.lines.push(line);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;

    use crate::{RunFrames, app, capture, on_frames};

    #[test]
    fn lines_are_filed_by_frame_and_quiet_frames_fold() {
        let log = capture(|| {
            warn!("before");
            app()
                .add_systems(Update, (|| info!("hit")).run_if(on_frames([1, 4])))
                .run_frames(2)
                .run_frames(3);
        });
        assert_eq!(log.per_frame("hit"), [1, 0, 0, 1, 0]);
        assert_eq!(
            log.to_string(),
            "WARN before\nframe 1     hit\nframes 2-3  (quiet)\nframe 4     hit\nframe 5     (quiet)\n"
        );
    }
}
