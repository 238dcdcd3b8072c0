//! The RPG: simulated battles, and a step on the largest world.

use std::sync::Arc;

use crate::engine::dice::Seed;
use crate::engine::game::Game;
use crate::engine::map::{Map, Size};
use crate::engine::rpg::bot::{Bot, Style};
use crate::engine::rpg::{Class, Preset, Rpg, Source, Start, simulate};
use crate::measure::{median_of, timed};

pub(crate) fn run() {
    let start = |classes| Start::of_preset(Preset::Explorer, classes, 5, Seed(0));
    for classes in [&Class::ALL[..1], &Class::ALL] {
        let time = median_of(5, || simulate::battles(&start(classes), Style::Sensible, 1000));
        println!("1,000 battles, sensible bot, party of {}: {time:.1?}", classes.len());
    }
    for side in [64, 2048] {
        let world = Source::Map(Arc::new(Map::walled(Size::clamped(side, side))));
        let (game, begun) = timed(|| Rpg::begin(&Start { world, ..start(&Class::ALL) }));
        let (mut game, mut bot) = (game.unwrap(), Bot::new(Style::Reckless));
        let ((), time) = timed(|| {
            for _ in 0..3000 {
                game.apply(&bot.choose(&game).unwrap()).unwrap();
            }
        });
        println!("{side}×{side}: begins in {begun:.1?}; exploring, {:.1?} an action", time / 3000);
    }
}
