//! Chapter 8: summary ticks and parallel contiguous queries.
