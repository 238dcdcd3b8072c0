//! Tells whether enough of a map's deals can be won, from a sample of them.
//!
//! A hundred deals can't tell 76% from 80%. So the sample doubles until its share is clearly on one
//! side of the limit.

use super::context::{BUDGET, DesignContext};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::Chase;
use crate::engine::chase::solver::Solver;
use crate::engine::dice::Seed;

/// A map is called sound if at least this percentage of its deals can be won.
pub(crate) const SOUND_PERCENT: u8 = 80;
const FIRST_SAMPLE: u32 = 100;
const LARGEST_SAMPLE: u32 = 1600;
/// The sample grows no further once it has cost this much work.
const MOST_WORK: u64 = BUDGET / 8;

/// How many of the deals that were tried are proved winnable.
#[derive(Clone, Copy, Default)]
pub(super) struct WinRate {
    won: u32,
    deals: u32,
}

impl WinRate {
    /// Tries deals from the seed `first` on, until the answer is clear or has become too costly.
    pub(super) fn measure(
        context: &mut DesignContext,
        solver: &Solver,
        first: Seed,
    ) -> Result<Self, Cancelled> {
        let (mut win_rate, start) = (Self::default(), context.spent());
        loop {
            for steps in win_rate.deals..FIRST_SAMPLE.max(2 * win_rate.deals) {
                win_rate.won += u32::from(is_won(
                    context,
                    solver,
                    &solver.dealer().game(first.after(steps.into())),
                )?);
                win_rate.deals += 1;
            }
            let is_clear = win_rate.is_above_the_limit_by(3) || !win_rate.is_above_the_limit_by(-2);
            if is_clear || win_rate.deals == LARGEST_SAMPLE || context.spent() - start > MOST_WORK {
                return Ok(win_rate);
            }
        }
    }

    /// Tells whether enough deals can be won. A sample that is only just at the limit doesn't
    /// count, since it may have been lucky.
    pub(super) fn is_sound(self) -> bool {
        self.is_above_the_limit_by(1)
    }

    pub(super) fn percent(self) -> u8 {
        (100 * self.won / self.deals) as u8
    }

    /// Tells whether the share of wins is at least `margin` standard errors above `SOUND_PERCENT`.
    fn is_above_the_limit_by(self, margin: i64) -> bool {
        let (limit, deals) = (i64::from(SOUND_PERCENT), i64::from(self.deals));
        let standard_error = (deals * limit * (100 - limit)).isqrt();
        100 * i64::from(self.won) >= limit * deals + margin * standard_error
    }
}

/// Tells whether a win is found for one deal, and charges the budget for the attempt.
pub(super) fn is_won(
    context: &mut DesignContext,
    solver: &Solver,
    game: &Chase,
) -> Result<bool, Cancelled> {
    let is_won = solver.is_won(game, context.cancel)?;
    if is_won {
        context.spend(solver.work_of_a_deal() / 4);
        context.charge_searches(solver);
    } else {
        context.charge_deal(solver);
    }
    Ok(is_won)
}
