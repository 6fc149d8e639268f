//! What is left of a filter once the table is known: tests of tick columns.

use bevy_ecs::{change_detection::Tick, component::ComponentId, storage::Table};
use fearless_simd::Level;

use crate::{batch::BLOCKS, simd, window::Window};

/// One of a component's two columns of ticks.
#[derive(Clone, Copy, Debug)]
pub enum Ticks {
    Added(ComponentId),
    Changed(ComponentId),
}

/// Lets through every row that its filter matches.
///
/// It is a value and not a type so that the code which runs it is not generic. That
/// code is then optimised with a game's dependencies, even if the game is not.
#[derive(Debug)]
pub enum Sieve {
    Column(Ticks),
    All(Box<[Sieve]>),
    Any(Box<[Sieve]>),
}

impl Sieve {
    /// Here and in [`Self::any`], `None` is a part that rules out no row.
    pub(crate) fn all(parts: Vec<Option<Self>>) -> Option<Self> {
        Self::join(parts.into_iter().flatten().collect(), Self::All)
    }

    pub(crate) fn any(parts: Vec<Option<Self>>) -> Option<Self> {
        Self::join(parts.into_iter().collect::<Option<_>>()?, Self::Any)
    }

    fn join(mut parts: Vec<Self>, many: fn(Box<[Self]>) -> Self) -> Option<Self> {
        match parts.len() {
            0 | 1 => parts.pop(),
            _ => Some(many(parts.into())),
        }
    }

    /// Whether the table's summary ticks rule out every row.
    pub(crate) fn is_asleep(&self, table: &Table, window: Window) -> bool {
        let is_asleep = |part: &Self| part.is_asleep(table, window);
        match self {
            // A summary follows the changed ticks alone.
            Self::Column(Ticks::Added(_)) => false,
            Self::Column(Ticks::Changed(id)) => {
                summary_tick(table, *id).is_some_and(|tick| window.starts_after(tick))
            }
            Self::All(parts) => parts.iter().any(is_asleep),
            Self::Any(parts) => parts.iter().all(is_asleep),
        }
    }

    /// As [`simd::short_mask`], for the rows whose ticks `read` gives.
    #[inline(always)]
    pub(crate) fn short_mask<'t>(
        &self,
        read: &impl Fn(Ticks) -> &'t [Tick],
        window: Window,
    ) -> u64 {
        match self {
            Self::Column(ticks) => simd::short_mask(read(*ticks), window),
            Self::All(parts) => merge_short::<true>(parts, read, window),
            Self::Any(parts) => merge_short::<false>(parts, read, window),
        }
    }

    /// As [`simd::fill_masks`], for a batch of `rows` rows whose ticks `read` gives.
    #[inline(always)]
    pub(crate) fn fill_masks<'t>(
        &self,
        read: &impl Fn(Ticks) -> &'t [Tick],
        rows: usize,
        window: Window,
        masks: &mut [u64],
    ) -> usize {
        match self {
            Self::Column(ticks) => {
                simd::fill_masks(Level::new(), read(*ticks), window, masks)
            }
            Self::All(parts) => merge::<true>(parts, read, rows, window, masks),
            Self::Any(parts) => merge::<false>(parts, read, rows, window, masks),
        }
    }
}

/// As [`merge`], for less than one block.
#[inline(never)]
fn merge_short<'t, const ALL: bool>(
    parts: &[Sieve],
    read: &impl Fn(Ticks) -> &'t [Tick],
    window: Window,
) -> u64 {
    let masks = parts.iter().map(|part| part.short_mask(read, window));
    masks
        .reduce(|a, b| if ALL { a & b } else { a | b })
        .unwrap_or(0)
}

/// Joins the parts' masks with `&` if `ALL`, and otherwise with `|`.
fn merge<'t, const ALL: bool>(
    parts: &[Sieve],
    read: &impl Fn(Ticks) -> &'t [Tick],
    rows: usize,
    window: Window,
    masks: &mut [u64],
) -> usize {
    let (neutral, settled) = if ALL { (rows, 0) } else { (0, rows) };
    let mut matches = neutral;
    for part in parts {
        if matches == neutral {
            matches = part.fill_masks(read, rows, window, masks);
        } else {
            let others = &mut [0; BLOCKS][..masks.len()];
            let found = part.fill_masks(read, rows, window, others);
            if found == settled {
                return settled;
            } else if found != neutral {
                for (mask, &mut other) in masks.iter_mut().zip(others) {
                    *mask = if ALL { *mask & other } else { *mask | other };
                }
                matches = masks.iter().map(|mask| mask.count_ones() as usize).sum();
            }
        }
        if matches == settled {
            break;
        }
    }
    matches
}

/// Whether this version of Bevy has summary ticks.
pub(crate) const HAS_SUMMARIES: bool = cfg!(not(feature = "ecs_0_19"));

#[cfg(not(feature = "ecs_0_19"))]
fn summary_tick(table: &Table, id: ComponentId) -> Option<Tick> {
    table.get_summary_tick(id).map(|tick| tick.get())
}

#[cfg(feature = "ecs_0_19")]
fn summary_tick(_: &Table, _: ComponentId) -> Option<Tick> {
    None
}
