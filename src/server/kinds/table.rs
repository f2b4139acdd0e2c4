//! What the tables of all kinds share.

use super::Column;
use crate::value::Value;

/// A span of time as `kubectl get` prints an age, such as `5m30s` or `3d`.
pub fn human_duration(seconds: i64) -> String {
    const MINUTE: (i64, char) = (60, 'm');
    const HOUR: (i64, char) = (3600, 'h');
    const DAY: (i64, char) = (86_400, 'd');
    const YEAR: (i64, char) = (365 * 86_400, 'y');
    let (unit, finer) = match seconds {
        ..-1 => return "<invalid>".to_owned(),
        -1..120 => return format!("{}s", seconds.max(0)),
        120..600 => (MINUTE, Some((1, 's'))),
        600..10_800 => (MINUTE, None),
        10_800..28_800 => (HOUR, Some(MINUTE)),
        28_800..172_800 => (HOUR, None),
        172_800..691_200 => (DAY, Some(HOUR)),
        _ if seconds < 2 * YEAR.0 => (DAY, None),
        _ if seconds < 8 * YEAR.0 => (YEAR, Some(DAY)),
        _ => (YEAR, None),
    };
    match finer.map(|(size, letter)| (seconds % unit.0 / size, letter)) {
        Some((rest @ 1.., letter)) => format!("{}{}{rest}{letter}", seconds / unit.0, unit.1),
        _ => format!("{}{}", seconds / unit.0, unit.1),
    }
}

/// A column that always shows.
pub(super) const fn column(name: &'static str) -> Column {
    Column { name, wide: false }
}

/// A column that only `-o wide` shows.
pub(super) const fn wide(name: &'static str) -> Column {
    Column { name, wide: true }
}

/// A scalar as a cell.
pub(super) fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_json(), str::to_owned)
}
