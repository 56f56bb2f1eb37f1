//! What a game keeps between questions, within one limit for all games.
//!
//! Undo lists and lessons hold on to every game that was typed, and each may have filled a whole budget.

use std::fmt::Debug;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError, Weak};
use std::time::Duration;

use super::{Result, Work};

/// For the caches that are not in use, together.
const MOST_IDLE_BYTES: usize = 256 << 20;
/// A smaller cache is not worth keeping track of.
const LEAST_TRACKED_BYTES: usize = 1 << 20;

/// The large caches, the one that grew last at the end.
static LARGE: Mutex<Vec<Weak<dyn Slot>>> = Mutex::new(Vec::new());

/// Values that can be computed again.
pub trait Cached: Send + 'static {
    fn bytes(&self) -> usize;
}

pub struct Cache<T>(Arc<Mutex<Option<T>>>);

pub struct CacheGuard<'a, T: Cached> {
    cache: &'a Cache<T>,
    contents: MutexGuard<'a, Option<T>>,
    bytes_before: usize,
}

impl<T> Debug for Cache<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Cache")
    }
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Cached> Cache<T> {
    /// Waits without letting another thread's long job hold up a frame or a cancel.
    pub fn lock(&self, work: &Work, empty: impl FnOnce() -> T) -> Result<CacheGuard<'_, T>> {
        let mut contents = loop {
            match self.0.try_lock() {
                Ok(guard) => break guard,
                Err(TryLockError::Poisoned(poisoned)) => break poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => work.check()?,
            }
            crate::platform::sleep(Duration::from_micros(200));
        };
        let bytes_before = contents.get_or_insert_with(empty).bytes();
        Ok(CacheGuard { cache: self, contents, bytes_before })
    }
}

impl<T: Cached> Deref for CacheGuard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.contents.as_ref().expect("a locked cache is filled")
    }
}

impl<T: Cached> DerefMut for CacheGuard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.contents.as_mut().expect("a locked cache is filled")
    }
}

impl<T: Cached> Drop for CacheGuard<'_, T> {
    fn drop(&mut self) {
        if self.bytes() / LEAST_TRACKED_BYTES > self.bytes_before / LEAST_TRACKED_BYTES {
            let own: Weak<dyn Slot> = Arc::downgrade(&self.cache.0) as Weak<Mutex<Option<T>>>;
            let mut large = LARGE.lock().unwrap_or_else(PoisonError::into_inner);
            large.retain(|other| other.strong_count() > 0 && !other.ptr_eq(&own));
            large.push(own);
            drop(large);
            make_room();
        }
    }
}

trait Slot: Send + Sync {
    /// Takes its size from `room`, or empties itself if it does not fit. One that is in use does neither.
    fn fit(&self, room: &mut usize);
}

impl<T: Cached> Slot for Mutex<Option<T>> {
    fn fit(&self, room: &mut usize) {
        let Ok(mut contents) = self.try_lock() else { return };
        match room.checked_sub(contents.as_ref().map_or(0, T::bytes)) {
            Some(left) => *room = left,
            None => *contents = None,
        }
    }
}

/// Empties the idle caches that do not fit the limit, the oldest first.
pub(super) fn make_room() {
    let large = LARGE.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let mut room = MOST_IDLE_BYTES;
    large.iter().rev().filter_map(Weak::upgrade).for_each(|cache| cache.fit(&mut room));
}
