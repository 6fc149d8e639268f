//! Reads the tables that scenes log.

use harness::Log;

/// Checks the cells of each labelled row, ignoring the padding between them.
#[track_caller]
pub fn assert_rows(log: &Log, rows: &[(&str, &str)]) {
    for (label, expected) in rows {
        let cells = log
            .lines()
            .find_map(|line| line.strip_prefix(label)?.strip_prefix("  "))
            .unwrap_or_else(|| panic!("no row `{label}` in:\n{log}"));
        let cells: Vec<_> = cells.split_whitespace().collect();
        assert_eq!(cells.join(" "), *expected, "row `{label}`");
    }
}
