//! Finds the Bevy systems that mark values as changed without changing them.
