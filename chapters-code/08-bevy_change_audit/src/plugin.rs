//! The one line that a game adds.

use std::{marker::PhantomData, sync::Arc};

use bevy_app::{App, Plugin};
use bevy_ecs::prelude::*;

use crate::{auditor::Auditor, install};

/// Audits every write to the component or resource `T`, and files what it finds in
/// [`ChangeAudit`](crate::ChangeAudit).
///
/// Add it once for each type, before or after your systems. It adds no system or
/// observer, and nothing to your entities.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_change_audit::ChangeAuditPlugin;
/// # let mut app = App::new();
/// if cfg!(debug_assertions) {
///     app.add_plugins(ChangeAuditPlugin::<Transform>::default());
/// }
/// ```
pub struct ChangeAuditPlugin<T>(PhantomData<T>);

impl<T> Default for ChangeAuditPlugin<T> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<T: Component + Clone + PartialEq> Plugin for ChangeAuditPlugin<T> {
    fn build(&self, app: &mut App) {
        let world = app.world_mut();
        let auditor = Arc::new(Auditor::new::<T>(world));
        // `Main` is among these, and its system looks for new ones on every frame.
        install::watch_schedules(&auditor, world);
    }
}
