//! Chapter 5: change detection on resources.
