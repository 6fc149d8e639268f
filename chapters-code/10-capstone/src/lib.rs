//! Chapter 10: one game, tuned in stages.
