//! Where the party can go next on a floor, with who waits there and what they guard.

use std::collections::BTreeSet;

use egui::Ui;
use egui::style::ScrollAnimation;

use super::autopilot::Errand;
use super::offer::{Command, Question};
use super::{Adventure, panels};
use crate::engine::map::Cell;
use crate::engine::rpg::Site;
use crate::engine::rpg::{Action, Block, Monster, Rank, Rpg};
use crate::i18n::t;
use crate::ui::kit::sprites::{beings, land};
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets;
use crate::ui::scene::rpg::{names, parts, words};

const MOST_WAYS: usize = 6;
/// So that a step on a huge floor stays quick.
const BLOCKS_SEARCHED: usize = 2000;

pub(crate) struct Way {
    pub cell: Cell,
    site: Site,
    /// What a battle bars the way to.
    behind: BTreeSet<Site>,
}

#[derive(Default)]
pub(crate) struct Ways {
    pub all: Vec<Way>,
    /// By the keys.
    pub chosen: Option<Cell>,
    pub pointed: Option<Cell>,
    /// What could be had without a battle, and is lost by the stairs that the party stands on.
    pub left_behind: BTreeSet<Site>,
}

/// What is still worth a walk there.
fn site(game: &Rpg, cell: Cell) -> Option<Site> {
    match game.world().block(cell) {
        Block::Battle(rank) => Site::of(rank.tile()),
        Block::Market => Some(Site::Market),
        Block::Chest => Some(Site::Treasure),
        Block::Shrine => Some(Site::Shrine),
        Block::Stairs => Some(Site::Stairs),
        _ => None,
    }
}

impl Ways {
    /// In reading order, so that they keep their places as the party walks. Empty outside expeditions.
    pub(crate) fn of(game: &Rpg) -> Self {
        let reach =
            |from| game.world().in_reach(from).take(game.floor().map_or(0, |_| BLOCKS_SEARCHED));
        let near: Vec<Cell> = reach(game.at()).collect();
        let known: BTreeSet<Cell> = near.iter().copied().collect();
        let way = |cell: Cell| {
            let is_battle = matches!(game.world().block(cell), Block::Battle(_));
            let beyond = is_battle
                .then(|| reach(cell))
                .into_iter()
                .flatten()
                .filter(|it| !known.contains(it));
            let stairs = (is_battle && game.world().has_stairs(cell)).then_some(Site::Stairs);
            let behind = beyond.filter_map(|it| site(game, it)).chain(stairs);
            Some(Way { cell, site: site(game, cell)?, behind: behind.collect() })
        };
        let mut all: Vec<Way> = near.iter().copied().filter_map(way).take(MOST_WAYS).collect();
        all.sort_by_key(|way| (way.cell.x, way.cell.y));
        let mut left_behind = BTreeSet::new();
        if game.world().block(game.at()) == Block::Stairs
            && game.floor().is_some_and(|floor| !floor.is_last())
        {
            let sites = near.iter().filter_map(|cell| site(game, *cell));
            left_behind.extend(sites.filter(|it| matches!(it, Site::Treasure | Site::Shrine)));
        }
        Self { all, left_behind, ..Self::default() }
    }

    pub(crate) fn go_to(&self, game: &Rpg, cell: Cell) -> Command {
        match cell == game.at() {
            // A boss's battle ends on the stairs, where one Enter too many would take them.
            true if !self.left_behind.is_empty() => Command::Ask(Question::Descend),
            true => Command::Do(Action::Enter),
            false => Command::Run(Errand::Travel(cell)),
        }
    }

    pub(crate) fn choose_next(&mut self) {
        let after =
            self.all.iter().position(|way| Some(way.cell) == self.chosen).map_or(0, |it| it + 1);
        self.chosen = self.all.get(after).or(self.all.first()).map(|way| way.cell);
    }
}

fn band(game: &Rpg, cell: Cell) -> Vec<Monster> {
    match game.world().block(cell) {
        Block::Battle(_) => game.waiting_at(cell),
        _ => Vec::new(),
    }
}

/// For a tooltip: everything that is known of a site.
pub(crate) fn about(game: &Rpg, cell: Cell) -> Option<String> {
    let Block::Battle(rank) = game.world().block(cell) else {
        return purpose(game, site(game, cell)?);
    };
    let monsters = game.waiting_at(cell).into_iter().map(|monster| {
        format!(
            "\n\n{}, {} HP\n{}",
            names::monster(game, &monster),
            monster.hp,
            words::about(&monster)
        )
    });
    let prize = t!("rpg-way-prize", site = site(game, cell)?.to_string(), coins = game.prize(rank));
    let warning = (rank != Rank::Common).then(|| format!(" {}", t!("rpg-refused-no-escape")));
    Some(prize + &warning.unwrap_or_default() + &monsters.collect::<String>())
}

fn purpose(game: &Rpg, site: Site) -> Option<String> {
    Some(match site {
        Site::Market => t!("rpg-way-market"),
        Site::Treasure => t!("rpg-way-treasure"),
        Site::Shrine => t!("rpg-way-shrine"),
        Site::Stairs if game.floor()?.is_last() => t!("rpg-way-out"),
        Site::Stairs => t!("rpg-way-stairs"),
        _ => return None,
    })
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut Adventure) -> Option<Command> {
    let (game, ways) = (adventure.game(), &adventure.ways);
    let (mut clicked, mut pointed) = (None, None);
    let told = ways.pointed.or(ways.chosen).and_then(|cell| {
        let habits = band(game, cell).into_iter().next();
        let habits =
            habits.map(|it| format!("{}: {}", names::monster(game, &it), words::about(&it)));
        purpose(game, site(game, cell)?).or(habits)
    });
    let tip = game.floor().and_then(|floor| floor.sign()).map(|sign| sign.tip.clone());
    let told = told.or(tip.filter(|tip| !tip.is_empty()));
    panels::card_row(
        ui,
        told.unwrap_or_else(|| t!("rpg-ways")),
        ways.all.len(),
        290.0,
        |ui, width| {
            for way in &ways.all {
                let (name, is_chosen) = (way.site.to_string(), ways.chosen == Some(way.cell));
                let card =
                    widgets::card_button(ui, &name, is_chosen, |ui| paint(ui, game, way, width));
                if is_chosen {
                    card.scroll_to_me_animation(None, ScrollAnimation::none());
                }
                pointed = pointed.or(card.contains_pointer().then_some(way.cell));
                if card.clicked() {
                    card.surrender_focus();
                    clicked = Some(way.cell);
                }
                if adventure.points_with_mouse {
                    card.on_hover_text(about(game, way.cell).unwrap_or_default());
                }
            }
        },
    );
    adventure.ways.pointed = pointed.filter(|_| adventure.points_with_mouse);
    clicked.map(|cell| adventure.ways.go_to(adventure.game(), cell))
}

fn paint(ui: &mut Ui, game: &Rpg, way: &Way, width: f32) {
    let (palette, band) = (Palette::of(ui), band(game, way.cell));
    ui.set_width(width);
    ui.set_min_height(panels::CARD_HEIGHT);
    parts::tighten(ui);
    let color = match way.site {
        Site::Boss => palette.red,
        Site::Elite => palette.yellow,
        _ => palette.text,
    };
    let title = |ui: &mut Ui| {
        if band.is_empty() {
            land::of(way.site.into()).show(ui, 32.0);
        }
        parts::line(ui, egui::RichText::new(way.site.to_string()).color(color));
    };
    parts::spread(ui, title, |ui| {
        band.iter().rev().for_each(|monster| drop(beings::monster(monster.breed).show(ui, 32.0)));
    });
    ui.horizontal(|ui| match way.site {
        _ if !way.behind.is_empty() => {
            let sites: Vec<_> = way.behind.iter().rev().map(|it| it.to_string()).collect();
            parts::line(
                ui,
                parts::small(t!("rpg-way-behind", sites = sites.join(", ")), palette.muted),
            );
        }
        site => parts::line(
            ui,
            parts::small(
                purpose(game, site).unwrap_or_else(|| t!("rpg-way-optional")),
                palette.muted,
            ),
        ),
    });
}
