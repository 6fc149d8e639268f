//! The scenes of the price list: some values of one type, and two ways to write them.

mod list;
mod scene;
mod spawn;
mod turns;

pub use list::{CONTROL, ONE_WRITE, PRICE_LIST, scene};
pub use scene::{Scene, Writer};
pub(crate) use spawn::square;
pub use turns::Turns;
