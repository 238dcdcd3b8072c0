//! The picker's section with the levels of one pack and their stars.

use std::sync::Arc;

use egui::{Label, RichText, Ui, Vec2, vec2};

use super::cards::{self, LevelCard};
use super::progress::PackProgress;
use crate::engine::game::GameKind;
use crate::engine::pack::{Pack, PackLevel};
use crate::i18n::t;
use crate::ui::kit::theme::GAP;
use crate::ui::kit::widgets;
use crate::ui::play::packs::{self, LevelReports};
use crate::ui::shell::{Request, Shell};

/// The size of the plot of the levels' difficulty.
const CURVE: Vec2 = vec2(300.0, 66.0);

/// The pack that the picker shows, with the pictures and the solver's reports of its levels.
pub(super) struct LevelList {
    pub pack: Arc<Pack>,
    /// There is one entry for each level. Its card is made when it is first laid out.
    cards: Vec<Option<LevelCard>>,
    reports: LevelReports,
}

impl LevelList {
    pub(super) fn new(pack: &Arc<Pack>) -> Self {
        Self {
            pack: Arc::clone(pack),
            cards: pack.levels.iter().map(|_| None).collect(),
            reports: LevelReports::default(),
        }
    }

    pub(super) fn progress<'a>(&self, packs: &'a [PackProgress]) -> Option<&'a PackProgress> {
        packs.iter().find(|it| Arc::ptr_eq(&it.pack, &self.pack))
    }

    /// Shows the buttons of all `packs` and the cards of this one. Gives the level that was
    /// clicked, if it can be played as a chase.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        packs: &[PackProgress],
        shell: &mut Shell,
    ) -> Option<PackLevel> {
        if packs.len() > 1
            && let Some(pack) = packs::choice(ui, packs.iter().map(|it| &it.pack), &self.pack)
        {
            *self = Self::new(pack);
        }
        let stars = self.progress(packs).map_or(&[][..], |it| &it.stars);
        let (pack, earned) = (
            Arc::clone(&self.pack),
            stars.iter().flatten().copied().map(usize::from).sum::<usize>(),
        );
        let by = if pack.author.is_empty() {
            String::new()
        } else {
            t!("pack-by", author = &pack.author) + " "
        };
        let chases = pack.levels.iter().filter(|spec| spec.game == GameKind::Chase).count();
        let text = by + &t!("picker-campaign-text", earned = earned, all = 3 * chases);
        ui.horizontal(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - CURVE.x - GAP);
                ui.add(Label::new(RichText::new(pack.title()).heading()).truncate());
                ui.add(Label::new(RichText::new(text).weak()).truncate());
            });
            if chases > 1 {
                self.reports.show_difficulty_plot(ui, CURVE, &pack, None);
            }
        });

        let (mut chosen, mut first) = (None, 0);
        for chapter in pack.levels.chunk_by(|_, next| next.chapter.shown().is_empty()) {
            if !chapter[0].chapter.shown().is_empty() {
                widgets::section(ui, chapter[0].chapter.shown());
            }
            let card = |ui: &mut Ui, index, width| {
                let level = PackLevel { pack: Arc::clone(&pack), index: first + index };
                self.card(ui, level, stars.get(first + index).copied().flatten(), width, shell)
            };
            chosen = chosen.or(cards::grid(ui, chapter.len(), card).map(|index| first + index));
            first += chapter.len();
        }
        let level = PackLevel { pack, index: chosen? };
        if level.spec().is_playable_in(GameKind::Rpg) {
            shell.request(Request::OfferExpedition(level.into()));
            return None;
        }
        if let Some(report) =
            level.spec().quick_status().filter(|_| !level.spec().is_playable_in(GameKind::Chase))
        {
            shell.notices.warn(report.cause().unwrap_or_else(|| report.label()));
            return None;
        }
        Some(level)
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        level: PackLevel,
        stars: Option<u8>,
        width: f32,
        shell: &mut Shell,
    ) -> bool {
        let report = self.reports.of(ui, level.spec());
        let tip = Some(level.spec().tip.shown().to_owned()).filter(|tip| !tip.is_empty());
        let (title, about) =
            (level.title(), report.as_ref().and_then(|it| it.status.cause()).or(tip));
        let is_chase = level.spec().game == GameKind::Chase;
        let footer = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.horizontal(|ui| {
                    match stars {
                        Some(0) => drop(packs::show_solved(ui)),
                        _ if is_chase => widgets::stars(ui, stars.unwrap_or(0), 15.0),
                        _ => {}
                    }
                    packs::show_status(ui, report.as_ref());
                });
                packs::show_difficulty(ui, report.as_ref().and_then(|it| it.difficulty));
            });
        };
        let card = self.cards[level.index].get_or_insert_with(|| LevelCard::new(level.into()));
        cards::with_tip(card.show(ui, shell, width, &title, footer), about).clicked()
    }
}
