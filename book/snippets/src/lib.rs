//! Runs the inline programs of the pages and the README.
