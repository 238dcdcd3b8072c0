//! Draws the manual's pictures: `cargo test --features screenshots screenshots -- --ignored`. It
//! needs a Vulkan driver, of which Mesa's software one will do, but no display.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::{Key, vec2};

use super::{TestFolder, TestWindow};
use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::{Solver, SolverVerdict};
use crate::engine::chase::{Chase, ChaseStart, Dealer, Move};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Run};
use crate::engine::level::Level;
use crate::engine::map::{Map, Tile};
use crate::engine::pack::{AnyLevel, PackLevel};
use crate::engine::rpg::{Preset, Rank, Rpg};
use crate::formats::map_text;
use crate::i18n::player_name;
use crate::store::settings::Tab;
use crate::store::testing::adventure;
use crate::store::{AnyPlay, Play, bundled};
use crate::ui::shell::Request;

fn open(files: &TestFolder, tab: Tab) -> TestWindow {
    let mut window = files.open(tab);
    window.0.set_size(vec2(1024.0, 640.0));
    window
}

/// Saves a picture of the window in `docs/images`.
fn save_picture(window: &mut TestWindow, name: &str) {
    window.0.remove_cursor();
    // Ratings and pars come in one by one.
    for _ in 0..50 {
        std::thread::sleep(Duration::from_millis(100));
        window.0.step();
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    std::fs::create_dir_all(&folder).unwrap();
    window.0.render().unwrap().save(folder.join(name).with_extension("png")).unwrap();
}

/// Plays `percent` of the solver's winning moves on a deal. Returns `None` if it finds no win.
fn solved(name: &str, map: &Arc<Map>, seed: Seed, percent: usize) -> Option<Play<Chase>> {
    let solver = Solver::new(Dealer::new(Level::classic(Arc::clone(map))).unwrap());
    let mut run =
        Run::<Chase>::begin(ChaseStart::new(Level::classic(Arc::clone(map)), seed)).unwrap();
    let Ok(SolverVerdict::Winnable(route)) = solver.solve(run.game(), &Cancel::default()) else {
        return None;
    };
    let moves: &[Move] = &route.moves[..route.moves.len() * percent / 100];
    moves.iter().for_each(|action| drop(run.apply(*action).unwrap()));
    Some(Play::new(run, name))
}

fn editing(files: &TestFolder, name: &str, pack: &str) -> TestWindow {
    let mut window = open(files, Tab::Editor);
    window.app().shell.request(Request::OpenMap(Tab::Editor, files.write(name, pack)));
    window
}

fn editor() {
    let lost = "format = 'mazewright-pack'\nversion = 1\n[[level]]\ntitle = 'The cellar'\nmap = '''
*****************
*P   *s    *   S*
* ** * *** * ****
* *s     *     s*
* **** * * *** **
*      *s*     G*
*****************
'''";
    let files = TestFolder::new();
    let mut window = editing(&files, "cellar.mazepack", lost);
    window.wait_for("Unwinnable");
    save_picture(&mut window, "draw");
    window.press(Key::U);
    window.wait_for("Proposal 3");
    save_picture(&mut window, "mend");

    let files = TestFolder::new();
    let campaign = include_str!("../../../maps/campaign.mazepack");
    let mut window = editing(&files, "campaign.mazepack", campaign);
    window.wait_for("Winnable, par");
    (1..19).for_each(|_| window.press(Key::PageDown));
    window.wait_for("tricky");
    save_picture(&mut window, "pack");

    let files = TestFolder::new();
    let mut window = editing(&files, "puzzle.txt", &map_text(puzzle().map()));
    window.wait_for("Winnable, par");
    window.press(Key::T);
    save_picture(&mut window, "what-if");
}

/// Returns the first bundled puzzle that has an Ogre, a door and a pit.
fn puzzle() -> AnyLevel {
    let has_all = |level: &AnyLevel| {
        [Tile::Ogre, Tile::Door, Tile::Pit].iter().all(|it| level.map().tiles().contains(it))
    };
    PackLevel::all(&bundled::packs()[1]).map(AnyLevel::from).find(has_all).unwrap()
}

fn import() {
    let (files, map) = (TestFolder::new(), &bundled::free_play()[0].map);
    let [width, height] = [map.size().width(), map.size().height()].map(|cells| cells as u32 * 16);
    let shade =
        |x: u32, y: u32| if map.is_open([x as i32 / 16, y as i32 / 16].into()) { 255 } else { 0 };
    let mut file = std::io::Cursor::new(Vec::new());
    let picture = image::GrayImage::from_fn(width, height, |x, y| image::Luma([shade(x, y)]));
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    let mut window = open(&files, Tab::Editor);
    window
        .app()
        .shell
        .request(Request::OpenMap(Tab::Editor, files.write("maze.png", file.into_inner())));
    window.wait_for("floor cells");
    save_picture(&mut window, "import");
}

fn chase() {
    let (files, map) = (TestFolder::new(), &bundled::free_play()[2]);
    let play = (0..).find_map(|seed| solved(&map.name, &map.map, Seed(seed), 35)).unwrap();
    let mut window = open(&files, Tab::Chase);
    window.app().shell.request(Request::Resume(Box::new(AnyPlay::Chase(play))));
    window.wait_until(|window| window.shows("Par: ") && !window.shows("Par: –"));
    save_picture(&mut window, "chase");

    let (files, level) = (TestFolder::new(), puzzle());
    let mut run = Run::<Chase>::begin(ChaseStart::new(level.level(), Seed(0))).unwrap();
    run.apply(level.spec().route.as_ref().unwrap().moves[0]).unwrap();
    let mut play = Play::new(run, level.name());
    play.attempt.pack = Some(bundled::packs()[1].name("").to_owned());
    let mut window = open(&files, Tab::Chase);
    window.app().shell.request(Request::Resume(Box::new(AnyPlay::Chase(play))));
    window.wait_until(|window| window.shows("Par: ") && !window.shows("Par: –"));
    save_picture(&mut window, "puzzle");
}

fn rpg() {
    let is_lively = |play: &Play<Rpg>| {
        let game = play.run.game();
        game.battle()
            .is_some_and(|it| it.rank() == Rank::Boss && it.monsters[0].intent.plan.wind_up)
    };
    let bots = (0..).map(|actions| adventure(Preset::Expedition, 1, actions)).find(is_lively);
    let showing = |Play { run, .. }: Play<Rpg>, files: &TestFolder| {
        let mut start = run.start().clone();
        start.party.iter_mut().for_each(|hero| hero.name = hero.class.to_string());
        let play = Play::new(Run::replay(start, run.actions()).unwrap(), "Expedition");
        let mut window = open(files, Tab::Rpg);
        window.app().shell.request(Request::Resume(Box::new(AnyPlay::Rpg(play))));
        window.wait_for("Battles won");
        window
    };
    let files = TestFolder::new();
    let mut window = showing(bots.unwrap(), &files);
    window.press(Key::ArrowRight);
    window.0.run_steps(100);
    save_picture(&mut window, "rpg");
    save_picture(&mut showing(adventure(Preset::Expedition, 2, 0), &TestFolder::new()), "floor");
}

fn scores() {
    let files = TestFolder::new();
    let levels = PackLevel::all(bundled::campaign()).take(6).map(AnyLevel::from);
    for (number, level) in levels.enumerate() {
        let route = level.spec().route.clone().unwrap();
        for player in (0..8).filter(|player| number < 7 - player % 5) {
            // Dawdling first costs stars, or the game.
            let moves = std::iter::repeat_n(Move::Wait, player * number % 3);
            let mut run = Run::<Chase>::begin(ChaseStart::new(level.level(), Seed(0))).unwrap();
            moves.chain(route.moves.iter().copied()).for_each(|action| drop(run.apply(action)));
            let (play, name) = (Play::new(run, level.name()), format!("Bot {}", player + 1));
            if play.run.game().score() > 0 {
                files.store().record(&play, &player_name(&name), None).standing.unwrap();
            }
        }
    }
    let mut window = open(&files, Tab::Scores);
    window.press(Key::Num3);
    window.wait_for("Bot 8");
    save_picture(&mut window, "scores");
}

#[test]
#[ignore = "rewrites the pictures in docs/images"]
fn each_tab_is_drawn() {
    editor();
    import();
    chase();
    rpg();
    scores();
}
