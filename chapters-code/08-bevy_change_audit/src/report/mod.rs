//! What was found, and how it reads.

mod advice;
pub mod finding;
pub mod ledger;
pub mod names;
pub mod settings;
pub mod subject;
mod table;
