//! Waiting, a second at a time.

use crate::kubectl::{Context, Error, Result};

/// The longest wait, in seconds, while the cluster keeps changing.
const MAX_WAIT: i64 = 3600;

/// The clock's reading at which `--timeout` runs out. A negative one stands for a week.
pub(super) fn deadline(context: &mut Context) -> i64 {
    let seconds =
        u64::try_from(context.flags.duration("timeout")).map_or(7 * 86_400, |nanos| nanos.div_ceil(1_000_000_000));
    context.host.client().now() + seconds as i64
}

/// Asks `is_done` until it agrees, and gives `false` if the deadline comes first.
pub(super) fn until(
    context: &mut Context,
    deadline: Option<i64>,
    is_done: &mut dyn FnMut(&mut Context) -> Result<bool>,
) -> Result<bool> {
    let (mut seen, mut settled) = (None, false);
    for _ in 0..=MAX_WAIT {
        let revision = Some(context.host.client().revision());
        if std::mem::replace(&mut seen, revision) != revision && is_done(context)? {
            return Ok(true);
        }
        match deadline {
            Some(deadline) if settled || context.host.client().now() >= deadline => return Ok(false),
            None if settled => return Err(Error::not_simulated("waiting for ever (nothing more will change)")),
            _ => settled = !context.host.wait(),
        }
    }
    Err(Error::not_simulated(&format!("waiting for more than {MAX_WAIT} seconds")))
}
