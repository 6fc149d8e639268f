// error[E0277]: is not a valid `Query` filter based on archetype information
use bevy::prelude::*;
use bevy_changed_scan::ChangedScan;

fn moved_and_renamed(changed: ChangedScan<Transform, Changed<Name>>) {}

fn main() {}
