//! Chapter 2: the ticks behind change detection.
