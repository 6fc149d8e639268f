//! Chapter 8: the audit on the whole engine.
