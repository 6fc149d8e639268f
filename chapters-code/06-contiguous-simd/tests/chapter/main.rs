//! One test binary for the chapter, because each one links Bevy again.

#[cfg(target_arch = "x86_64")]
mod assembly;
mod density;
mod health;
mod idle_filter;
mod movement;
mod tables;
