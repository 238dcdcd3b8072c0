//! The lines under the verdict that tell more about a winnable deal: a shorter win than the stored
//! or the played one, and the pieces that change nothing.

use egui::Ui;

use super::analysis::AnalysedDeal;
use super::buttons::CommandButtons;
use super::command::ProofCommand;
use crate::i18n::t;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::{icons, widgets};

/// Only this many needless pieces are named. The board marks all of them.
const MOST_NAMED: usize = 4;

pub(super) fn show(ui: &mut Ui, deal: &AnalysedDeal, buttons: &mut CommandButtons) {
    let (palette, panel) = (Palette::of(ui), buttons.panel);
    if let Some((stored, shorter)) = panel.stored_route.as_ref().zip(panel.shorter_than_stored()) {
        let text = t!("proof-shorter-than-stored", par = stored.turns(), turns = shorter.turns());
        widgets::note(ui, icons::WARNING, palette.orange, &text);
        buttons.row(ui, &[ProofCommand::TakeShorterRoute]);
    }
    match (panel.shortcut(), &panel.makers_win, deal.best_route()) {
        (Some(shortcut), ..) => {
            let (yours, turns) = (shortcut.makers.turns(), shortcut.shorter.turns());
            let text =
                t!("shortcut-found", yours = yours, turns = turns, shared = shortcut.shared_turns);
            widgets::note(ui, icons::WARNING, palette.orange, &text);
            buttons.row(ui, &[ProofCommand::CloseShortcut]);
        }
        (None, Some(makers), Some(best)) if best.is_shortest() => {
            widgets::note(
                ui,
                icons::TICK,
                palette.green,
                &t!("shortcut-closed", turns = makers.turns()),
            );
        }
        _ => {}
    }
    let needless = deal.insight.as_ref().map_or(&[][..], |insight| &insight.needless);
    if !needless.is_empty() {
        let map = deal.start().spawns().pinned_on(deal.start().map());
        let named =
            needless.iter().take(MOST_NAMED).map(|cell| format!("{} {cell}", map.get(*cell)));
        let more = (needless.len() > MOST_NAMED).then(|| "…".to_owned());
        let pieces = Vec::from_iter(named.chain(more)).join(", ");
        let text = t!("proof-needless", pieces = pieces, count = needless.len());
        widgets::note(ui, icons::BULB, palette.accent, &text);
    }
}
