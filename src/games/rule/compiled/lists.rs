//! What the machine does to lists. `None` is for whatever Rhai would refuse, or answer with `()`.

use super::op::{Combination, Method};
use crate::games::rule::language::MOST_LIST_ITEMS;

/// A negative index counts from the end. One that is out of range stays so.
#[inline]
fn index(length: usize, place: i64) -> usize {
    usize::try_from(if place < 0 { place + length as i64 } else { place }).unwrap_or(usize::MAX)
}

#[inline]
pub fn item(list: &mut [i64], place: i64) -> Option<&mut i64> {
    if (place as u64) < list.len() as u64 {
        return list.get_mut(place as usize);
    }
    std::hint::cold_path();
    list.get_mut(index(list.len(), place))
}

/// An index, moved to the nearer end if it is out of range.
fn clamped(length: usize, place: i64) -> usize {
    (if place < 0 { place + length as i64 } else { place }).clamp(0, length as i64) as usize
}

#[inline]
pub fn push(list: &mut Vec<i64>, item: i64) -> Option<()> {
    (list.len() < MOST_LIST_ITEMS).then(|| list.push(item))
}

#[inline]
pub fn copy(to: &mut Vec<i64>, from: &[i64]) {
    // For the shortest lists, a call to copy memory costs more than the copy.
    match (&mut to[..], from) {
        ([a, b], &[x, y]) => (*a, *b) = (x, y),
        ([a, b, c], &[x, y, z]) => (*a, *b, *c) = (x, y, z),
        _ => from.clone_into(to),
    }
}

fn rows(mut flat: &[i64]) -> impl Iterator<Item = &[i64]> {
    std::iter::from_fn(move || {
        let length = *flat.split_off_first()? as usize;
        flat.split_off(..length)
    })
}

#[inline(never)]
pub fn apply(method: Method, list: &mut Vec<i64>, a: i64, b: i64) -> Option<i64> {
    let length = list.len();
    match method {
        Method::Sort => list.sort_unstable(),
        Method::Reverse => list.reverse(),
        Method::Dedup => list.dedup(),
        Method::Insert => list.insert(clamped(length, a), b),
        Method::Truncate => list.truncate(a.clamp(0, length as i64) as usize),
        Method::Pad => list.resize(a.clamp(length as i64, MOST_LIST_ITEMS as i64 + 1) as usize, b),
        Method::Remove => return (index(length, a) < length).then(|| list.remove(index(length, a))),
        Method::IndexOf => return Some(list.iter().position(|&item| item == a).map_or(-1, |at| at as i64)),
        Method::CountRows => return Some(rows(list).count() as i64),
    }
    (list.len() <= MOST_LIST_ITEMS).then_some(0)
}

#[inline(never)]
pub fn combine(
    combination: Combination,
    first: &mut Vec<i64>,
    second: &[i64],
    a: &mut i64,
    b: i64,
) -> Option<()> {
    match combination {
        Combination::Append => first.extend_from_slice(second),
        Combination::PushRow => {
            first.push(second.len() as i64);
            first.extend_from_slice(second);
        }
        Combination::Row => {
            let place = if *a < 0 { index(rows(second).count(), *a) } else { index(0, *a) };
            copy(first, rows(second).nth(place)?);
        }
        Combination::Extract => {
            let rest = &second[clamped(second.len(), *a)..];
            copy(first, &rest[..b.clamp(0, rest.len() as i64) as usize]);
        }
        Combination::Equal => *a = (first == second).into(),
    }
    (first.len() <= MOST_LIST_ITEMS).then_some(())
}
