//! The strip of cards under a floor, which shows each place that the party can go to next.

use egui::style::ScrollAnimation;
use egui::text::LayoutJob;
use egui::{FontId, RectAlign, Response, Tooltip, Ui, pos2};

use super::offer::AdventureCommand;
use super::reachable_sites::{ReachableSite, site};
use super::state::AdventureScreen;
use super::{card_strip, panels};
use crate::engine::map::Cell;
use crate::engine::rpg::{Block, ExpeditionFloor, Rank, Rpg, RpgMonster, Site};
use crate::i18n::t;
use crate::ui::kit::sprites::{beings, land};
use crate::ui::kit::theme::{GAP, GAP_LARGE, Palette, TEXT_SMALL};
use crate::ui::kit::widgets;
use crate::ui::scene::rpg::{names, parts, words};

/// A card that is narrower than this has small pictures, and two lines for its text.
const WIDE_CARD: f32 = 230.0;

fn monster_group(game: &Rpg, cell: Cell) -> Vec<RpgMonster> {
    match game.world().block(cell) {
        Block::Battle(_) => game.monsters_at(cell),
        _ => Vec::new(),
    }
}

/// Returns a tooltip with everything that is known about the site on this cell.
pub(crate) fn about(game: &Rpg, floor: &ExpeditionFloor, cell: Cell) -> Option<String> {
    let Block::Battle(rank) = game.world().block(cell) else {
        return purpose(floor, site(game, cell)?);
    };
    let monsters = game.monsters_at(cell).into_iter().map(|monster| {
        format!(
            "\n\n{}, {} HP\n{}",
            names::monster(game, &monster),
            monster.hp,
            words::about(game, &monster)
        )
    });
    let prize =
        t!("rpg-way-prize", site = site(game, cell)?.to_string(), coins = game.prize(floor, rank));
    let warning = (rank != Rank::Common).then(|| format!(" {}", t!("rpg-refused-no-escape")));
    Some(prize + &warning.unwrap_or_default() + &monsters.collect::<String>())
}

fn purpose(floor: &ExpeditionFloor, site: Site) -> Option<String> {
    Some(match site {
        Site::Market => t!("rpg-way-market"),
        Site::Treasure => t!("rpg-way-treasure"),
        Site::Shrine => t!("rpg-way-shrine"),
        Site::Stairs => about_stairs(floor),
        Site::Event | Site::Key | Site::Door => site.purpose(),
        Site::Start | Site::Battle | Site::Elite | Site::Boss => return None,
    })
}

pub(super) fn about_stairs(floor: &ExpeditionFloor) -> String {
    match floor.stairs_heal_percent() {
        _ if floor.is_last() => t!("rpg-way-out"),
        percent => t!("rpg-way-stairs", percent = percent),
    }
}

pub(crate) fn show(
    ui: &mut Ui,
    adventure: &mut AdventureScreen,
    floor: &ExpeditionFloor,
) -> Option<AdventureCommand> {
    let (game, reachable_sites) = (adventure.game(), &adventure.reachable_sites);
    let (mut clicked, mut pointed) = (None, None);
    let captioned = reachable_sites.pointed.or(reachable_sites.chosen).and_then(|cell| {
        let leader = monster_group(game, cell).into_iter().next();
        let leader =
            leader.map(|it| format!("{}: {}", names::monster(game, &it), words::about(game, &it)));
        purpose(floor, site(game, cell)?).or(leader)
    });
    let tip = floor.notes().map(|notes| notes.tip.clone());
    let captioned = captioned.or(tip.filter(|tip| !tip.is_empty()));
    card_strip::card_row(
        ui,
        captioned.unwrap_or_else(|| t!("rpg-ways")),
        reachable_sites.all.len(),
        290.0,
        |ui, width| {
            for way in &reachable_sites.all {
                let (name, is_chosen) =
                    (way.site.to_string(), reachable_sites.chosen == Some(way.cell));
                let card = widgets::card_button(ui, &name, is_chosen, |ui| {
                    paint(ui, game, floor, way, width)
                });
                if is_chosen {
                    card.scroll_to_me_animation(None, ScrollAnimation::none());
                }
                pointed = pointed.or(card.contains_pointer().then_some(way.cell));
                if card.clicked() {
                    card.surrender_focus();
                    clicked = Some(way.cell);
                }
                if adventure.points_with_mouse {
                    show_tooltip(ui, &card, || about(game, floor, way.cell).unwrap_or_default());
                }
            }
        },
    );
    adventure.reachable_sites.pointed = pointed.filter(|_| adventure.points_with_mouse);
    clicked.map(|cell| adventure.reachable_sites.go_to(adventure.game(), cell))
}

/// Shows a card's tooltip over the side panel, where it hides nothing of the map.
fn show_tooltip(ui: &Ui, card: &Response, text: impl FnOnce() -> String) {
    let corner = pos2(ui.content_rect().right(), card.rect.top() - GAP_LARGE);
    let width = panels::LEAST_SIDE_WIDTH - 2.0 * GAP;
    let mut tooltip = Tooltip::for_enabled(card).width(width);
    tooltip.popup = tooltip.popup.at_position(corner).align(RectAlign::TOP_END);
    tooltip.show(|ui| {
        ui.set_max_width(width);
        ui.label(text());
    });
}

fn paint(ui: &mut Ui, game: &Rpg, floor: &ExpeditionFloor, way: &ReachableSite, width: f32) {
    let (palette, monster_group) = (Palette::of(ui), monster_group(game, way.cell));
    ui.set_width(width);
    ui.set_min_height(card_strip::CARD_HEIGHT);
    parts::tighten(ui);
    let color = match way.site {
        Site::Boss => palette.red,
        Site::Elite => palette.yellow,
        _ => palette.text,
    };
    let (picture_side, rows) = if width < WIDE_CARD { (20.0, 2) } else { (32.0, 1) };
    let title = |ui: &mut Ui| {
        if monster_group.is_empty() {
            land::of(way.site.into()).show(ui, picture_side);
        }
        parts::line(ui, egui::RichText::new(way.site.to_string()).color(color));
    };
    parts::spread(ui, title, |ui| {
        for monster in monster_group.iter().rev() {
            beings::monster(monster.breed).show(ui, picture_side);
        }
    });
    let (text, color) = match way.site {
        Site::Door if game.party().keys == 0 => (t!("rpg-needs-key"), palette.orange),
        _ if !way.behind.is_empty() => {
            let sites: Vec<_> = way.behind.iter().rev().map(|it| it.to_string()).collect();
            (t!("rpg-way-behind", sites = sites.join(", ")), palette.muted)
        }
        site => (purpose(floor, site).unwrap_or_else(|| t!("rpg-way-optional")), palette.muted),
    };
    let mut text = LayoutJob::simple(text, FontId::proportional(TEXT_SMALL), color, width);
    text.wrap.max_rows = rows;
    ui.label(ui.painter().layout_job(text));
}
