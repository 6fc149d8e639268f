//! Comparisons with Bevy's own queries. CI runs these under valgrind too.

mod edges;
mod histories;
mod oracle;
mod shapes;

pub use shapes::start_threads;
