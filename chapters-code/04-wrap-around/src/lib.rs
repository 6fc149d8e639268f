//! Chapter 4: what happens when the tick counter wraps.
