//! The page of one level: where the class was caught, how hard it found the level, and its attempts.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Align2, CentralPanel, Color32, FontId, Panel, Ui};

use super::attempt_list::{self, AttemptLine};
use crate::engine::chase::Dealer;
use crate::engine::game::GameKind;
use crate::engine::map::{Cell, Map};
use crate::engine::pack::PackLevel;
use crate::i18n::t;
use crate::store::class::{ClassPlayer, ClassTable, LevelAttempt, Tally};
use crate::store::{PlayerKey, ReplayPlace};
use crate::ui::kit::board::{Board, BoardOptions, BoardView, middle};
use crate::ui::kit::theme::{GAP, GAP_LARGE, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::play::packs::LevelReports;

const LIST_WIDTH: f32 = 380.0;

/// The level whose page is open.
pub(super) struct LevelPage {
    pub level: PackLevel,
    /// The level's map, with the pieces of its deal if it names a seed.
    map: Arc<Map>,
    /// The only player whose attempts are shown, if the user clicked a player's cell.
    player: Option<PlayerKey>,
    board: Board,
    reports: LevelReports,
}

impl LevelPage {
    pub(super) fn new(level: PackLevel, player: Option<&ClassPlayer>) -> Self {
        let spec = level.spec();
        let seed = spec.seed.filter(|_| spec.game == GameKind::Chase);
        let dealt =
            seed.and_then(|seed| Some(Dealer::new(spec.level()).ok()?.pinned_level(seed).map));
        Self {
            map: dealt.unwrap_or_else(|| Arc::clone(&spec.map)),
            level,
            player: player.map(|player| player.key.clone()),
            board: Board::default(),
            reports: LevelReports::default(),
        }
    }

    /// Shows the page, and gives the replay that was clicked.
    pub(super) fn show(&mut self, ui: &mut Ui, table: &ClassTable) -> Option<ReplayPlace> {
        let (index, only) = (
            self.level.index,
            table.players.iter().find(|it| Some(&it.key) == self.player.as_ref()),
        );
        let players = only.map_or(&table.players[..], std::slice::from_ref);
        let current = || {
            players
                .iter()
                .flat_map(|player| player.levels[index].attempts.iter().map(move |it| (player, it)))
        };
        let earlier = players
            .iter()
            .flat_map(|player| player.levels[index].earlier.iter().map(move |it| (player, it)));
        let line = |(player, attempt)| AttemptLine::Attempt(player, attempt);
        let mut lines = Vec::from_iter(current().map(line));
        let current_count = lines.len();
        lines.extend(earlier.map(line));
        if lines.len() > current_count {
            lines.insert(current_count, AttemptLine::Heading(t!("class-earlier-heading")));
        }
        let tally = players.iter().map(|player| player.levels[index].tally()).sum();
        let panel = Panel::right("attempts")
            .resizable(false)
            .exact_size(LIST_WIDTH)
            .show_separator_line(false);
        let list = panel.frame(egui::Frame::NONE).show(ui, |ui| {
            if let Some(player) = only {
                ui.horizontal(|ui| {
                    self.player.take_if(|_| Button::new(t!("class-everyone")).clicked(ui));
                    ui.add(egui::Label::new(t!("class-only", name = &player.label)).truncate());
                });
            }
            self.summary(ui, tally, players.len());
            attempt_list::show(ui, &lines)
        });
        let beside_list =
            egui::Frame::NONE.outer_margin(egui::Margin { right: GAP as i8, ..Default::default() });
        CentralPanel::default().frame(beside_list).show(ui, |ui| {
            widgets::caption(ui, t!("class-map-caption", count = tally.captures));
            let pointed_at =
                list.inner.pointed_at.filter(|it| current().any(|(_, own)| std::ptr::eq(own, *it)));
            let view = self.show_map(ui);
            paint_captures(&view, current().map(|(_, attempt)| attempt));
            pointed_at
                .into_iter()
                .flat_map(LevelAttempt::caught)
                .for_each(|cell| view.outline(*cell, view.palette.text));
        });
        list.inner.watched
    }

    /// Sets the share of attempts that were lost beside the rating, which predicts that share.
    fn summary(&mut self, ui: &mut Ui, tally: Tally, players: usize) {
        let (palette, spec) = (Palette::of(ui), self.level.spec());
        let percent = |count: u64| (100 * count + tally.attempts / 2).checked_div(tally.attempts);
        let lost =
            percent(tally.attempts - tally.wins).map_or("–".to_owned(), |it| format!("{it}%"));
        ui.horizontal(|ui| {
            widgets::stat(ui, &t!("class-lost"), &lost, palette.text)
                .on_hover_text(t!("class-lost-tip"));
            ui.add_space(GAP_LARGE);
            if spec.game == GameKind::Chase {
                let rating = self.reports.of(ui, spec).map(|report| report.difficulty);
                let rating = rating.map_or("…".to_owned(), |it| {
                    it.map_or("–".to_owned(), |it| it.to_string())
                });
                widgets::stat(ui, &t!("class-predicted"), &rating, palette.text)
                    .on_hover_text(t!("class-predicted-tip"));
            }
        });
        ui.weak(t!(
            "class-summary",
            solved = tally.solved,
            players = players,
            attempts = tally.attempts,
            wins = tally.wins,
            caught = tally.with_a_capture
        ));
        ui.add_space(GAP);
    }

    fn show_map(&mut self, ui: &mut Ui) -> BoardView {
        let (look, is_floor) = (self.level.spec().look, self.level.spec().game == GameKind::Rpg);
        let view = self.board.show(
            ui,
            &self.map,
            BoardOptions { look, is_floor, drag_pans: true, ..Default::default() },
        );
        self.board.markers().for_each(|(cell, tile)| view.tile(tile, middle(cell), 0.8));
        view
    }
}

/// Draws a disc with the number of captures on each cell that had any. More make it larger.
fn paint_captures<'a>(view: &BoardView, attempts: impl Iterator<Item = &'a LevelAttempt>) {
    let mut counts = BTreeMap::<Cell, usize>::new();
    attempts.flat_map(LevelAttempt::caught).for_each(|cell| *counts.entry(*cell).or_default() += 1);
    let most = counts.values().copied().max().unwrap_or(1) as f32;
    for (cell, count) in counts {
        let radius = (view.piece_side() * (0.26 + 0.2 * (count as f32 / most).sqrt())).max(8.0);
        let (center, color) =
            (view.projection.to_screen(middle(cell)), Color32::from_rgb(200, 40, 50));
        view.painter.circle(center, radius, color, (1.5, Color32::WHITE));
        view.painter.text(
            center,
            Align2::CENTER_CENTER,
            count,
            FontId::proportional((radius * 1.2).round()),
            Color32::WHITE,
        );
    }
}
