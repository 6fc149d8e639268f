//! The workshop's exercises.
