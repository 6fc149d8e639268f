//! Chapter 7: what Bevy itself watches, and what a false change costs there.
