//! One job done eight ways, to compare them.
