//! Chapter 6: contiguous queries and SIMD.
