//! A faster stand-in for Bevy's Changed and Added filters.
