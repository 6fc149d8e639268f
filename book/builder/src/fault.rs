//! What the builder reports.

/// Something wrong on a line of a page, with its remedy.
pub struct Fault {
    pub line: usize,
    pub message: String,
}
