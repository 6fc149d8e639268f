//! The workshop's workshop.
