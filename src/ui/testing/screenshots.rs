//! Draws the README's pictures: `cargo test --features screenshots screenshots -- --ignored`. It
//! needs a Vulkan driver, of which Mesa's software one will do, but no display.

use std::path::Path;
use std::sync::Arc;

use egui::{Key, vec2};

use super::{Desk, Window};
use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::{Solver, Verdict};
use crate::engine::chase::{Chase, Dealer, Move, Start};
use crate::engine::dice::Seed;
use crate::engine::game::Run;
use crate::engine::level::Level;
use crate::engine::map::Map;
use crate::engine::rpg::{Preset, Rpg};
use crate::i18n::player_name;
use crate::store::settings::Tab;
use crate::store::testing::adventure;
use crate::store::{AnyPlay, Play, bundled};
use crate::ui::shell::Request;

fn open(desk: &Desk, tab: Tab) -> Window {
    let mut window = desk.open(tab);
    window.0.set_size(vec2(1200.0, 720.0));
    window
}

fn keep(mut window: Window, name: &str) {
    window.0.remove_cursor();
    window.0.run_steps(40);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    std::fs::create_dir_all(&folder).unwrap();
    window.0.render().unwrap().save(folder.join(name).with_extension("png")).unwrap();
}

/// The solver's game on a deal, cut off after `percent` of its moves. `None` if it finds no win.
fn solved(name: &str, map: &Arc<Map>, seed: Seed, percent: usize) -> Option<Play<Chase>> {
    let solver = Solver::new(Dealer::new(Level::classic(Arc::clone(map))).unwrap());
    let mut run = Run::<Chase>::begin(Start::new(Level::classic(Arc::clone(map)), seed)).unwrap();
    let Ok(Verdict::Winnable(route)) = solver.solve(run.game(), &Cancel::default()) else {
        return None;
    };
    let moves: &[Move] = &route.moves[..route.moves.len() * percent / 100];
    moves.iter().for_each(|action| drop(run.apply(*action).unwrap()));
    Some(Play::new(run, name))
}

fn editor() {
    let (desk, level) =
        (Desk::new(), crate::formats::pack::PackLevel::all(bundled::campaign()).nth(23).unwrap());
    let mut window = open(&desk, Tab::Editor);
    window.app().shell.request(Request::EditCopy(level));
    window.wait_for("Winnable, par");
    window.press(Key::A);
    keep(window, "editor");
}

fn chase() {
    let (desk, map) = (Desk::new(), &bundled::free_play()[2]);
    let play = (0..).find_map(|seed| solved(&map.name, &map.map, Seed(seed), 35)).unwrap();
    let mut window = open(&desk, Tab::Chase);
    window.app().shell.request(Request::Resume(Box::new(AnyPlay::Chase(play))));
    window.wait_until(|window| window.shows("Par: ") && !window.shows("Par: –"));
    keep(window, "chase");
}

fn rpg() {
    let is_lively = |play: &Play<Rpg>| {
        let game = play.run.game();
        game.tally().wins > 3 && game.battle().is_some_and(|it| it.standing().count() > 2)
    };
    let play = (0..).map(|actions| adventure(Preset::Expedition, 1, actions)).find(is_lively);
    let desk = Desk::new();
    let mut window = open(&desk, Tab::Rpg);
    window.app().shell.request(Request::Resume(Box::new(AnyPlay::Rpg(play.unwrap()))));
    window.wait_for("Auto-fight");
    (0..3).for_each(|_| window.press(Key::Enter));
    window.0.run_steps(100);
    keep(window, "rpg");
}

fn scores() {
    let (desk, map) = (Desk::new(), &bundled::free_play()[1]);
    for (seed, percent) in (0..).map(Seed).zip([20, 45, 30, 60, 55, 80, 100, 70, 100, 90, 100, 100])
    {
        if let Some(play) = solved(&map.name, &map.map, seed, percent) {
            desk.store().record(&play, &player_name("Solver"), None).standing.unwrap();
        }
    }
    let mut window = open(&desk, Tab::Scores);
    window.wait_for("Solver");
    keep(window, "scores");
}

#[test]
#[ignore = "rewrites the pictures in docs/images"]
fn each_tab_is_drawn() {
    editor();
    chase();
    rpg();
    scores();
}
