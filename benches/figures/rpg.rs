//! The RPG: simulated battles and expeditions, and a step on the largest world.

use mazewright::probes::{self, Adventure};

use crate::measure::{drawn, median_of, timed};

pub(crate) fn run() {
    for heroes in [1, 3] {
        let time = median_of(5, || probes::battles(heroes, 1000));
        println!("1,000 battles, sensible bot, party of {heroes}: {time:.1?}");
    }
    println!("400 expeditions of the tactician: {:.1?}", median_of(3, || probes::expeditions(400)));
    for side in [64, 2048] {
        let world = drawn(side, |x, y| x.min(y) == 0 || x.max(y) == side - 1);
        let (mut game, begun) = timed(|| Adventure::begin(&world, true));
        let ((), time) = timed(|| game.act(3000));
        println!("{side}×{side}: begins in {begun:.1?}; exploring, {:.1?} an action", time / 3000);
    }
}
