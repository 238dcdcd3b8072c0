//! Tells whether enough of a map's deals can be won, from a sample of them.
//!
//! A hundred deals can't tell 76% from 80%. So the sample doubles until its share is clearly on one
//! side of the limit.

use super::workshop::{BUDGET, Workshop};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::Chase;
use crate::engine::chase::solver::Solver;
use crate::engine::dice::Seed;

/// A map is sound if this percentage of its deals can be won.
pub(crate) const SOUND_PERCENT: u8 = 80;
const FIRST_SAMPLE: u32 = 100;
const LARGEST_SAMPLE: u32 = 1600;
/// The sample grows no further once it has cost this much work.
const MOST_WORK: u64 = BUDGET / 8;

/// How many of the deals that were tried are proved winnable.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    won: u32,
    deals: u32,
}

impl Share {
    /// Tries deals from `first` on, until the answer is clear or has become too costly.
    pub(super) fn measure(
        shop: &mut Workshop,
        solver: &Solver,
        first: Seed,
    ) -> Result<Self, Cancelled> {
        let (mut share, start) = (Self::default(), shop.spent());
        loop {
            for steps in share.deals..FIRST_SAMPLE.max(2 * share.deals) {
                share.won += u32::from(is_won(
                    shop,
                    solver,
                    &solver.dealer().game(first.after(steps.into())),
                )?);
                share.deals += 1;
            }
            let is_clear = share.is_above_the_limit_by(3) || !share.is_above_the_limit_by(-2);
            if is_clear || share.deals == LARGEST_SAMPLE || shop.spent() - start > MOST_WORK {
                return Ok(share);
            }
        }
    }

    /// A share that is only just at the limit doesn't count, since the sample may have been lucky.
    pub(super) fn is_sound(self) -> bool {
        self.is_above_the_limit_by(1)
    }

    pub(super) fn percent(self) -> u8 {
        (100 * self.won / self.deals) as u8
    }

    /// The margin is in standard errors of a sample of this size.
    fn is_above_the_limit_by(self, margin: i64) -> bool {
        let (limit, deals) = (i64::from(SOUND_PERCENT), i64::from(self.deals));
        let standard_error = (deals * limit * (100 - limit)).isqrt();
        100 * i64::from(self.won) >= limit * deals + margin * standard_error
    }
}

/// Tries one deal, and pays for it.
pub(super) fn is_won(
    shop: &mut Workshop,
    solver: &Solver,
    game: &Chase,
) -> Result<bool, Cancelled> {
    let is_won = solver.is_won(game, shop.cancel)?;
    if is_won {
        shop.spend(solver.work_of_a_deal() / 4);
        shop.pay_for_searches(solver);
    } else {
        shop.pay(solver);
    }
    Ok(is_won)
}
