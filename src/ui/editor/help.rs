//! The editor's F1 page.

use egui::Context;

use super::command::{self, EditorCommand};
use super::proof::ProofPanel;
use crate::engine::edit::{Tool, Transform};
use crate::i18n::t;
use crate::ui::kit::control::Control;
use crate::ui::kit::help::Help;
use crate::ui::kit::sprites::pieces;

pub(super) fn page(ctx: &Context) -> Help {
    let named = |command: EditorCommand| command.help(ctx);
    let mut keys: Vec<_> =
        Tool::ALL.map(EditorCommand::Tool).into_iter().filter_map(named).collect();
    keys.extend([
        ("1…0  /".into(), t!("editor-help-tiles")),
        ("Shift+1…9".into(), t!("editor-puzzle-pieces")),
        ("[  ]".into(), t!("editor-brush-size")),
        (t!("editor-key-shift-click"), t!("editor-help-line")),
        (t!("editor-key-right-click"), t!("editor-help-pick")),
        (t!("editor-key-space-drag"), t!("editor-help-pan")),
        (
            t!("editor-key-wheel", ctrl = crate::ui::kit::keys::ctrl_name(ctx)),
            t!("editor-help-zoom"),
        ),
        (t!("editor-key-arrows"), t!("editor-help-cursor")),
    ]);
    let turns = [Transform::FlipLeftRight, Transform::FlipTopBottom, Transform::RotateRight];
    let others = [
        EditorCommand::Filled,
        EditorCommand::MirrorSides,
        EditorCommand::MirrorEnds,
        EditorCommand::Playtest,
    ];
    keys.extend(turns.map(EditorCommand::Turn).into_iter().chain(others).filter_map(named));
    keys.extend(
        ProofPanel::keys(ctx).chain(named(EditorCommand::Level(command::LevelCommand::Add))),
    );
    keys.extend([EditorCommand::NextDocument, EditorCommand::Close].into_iter().filter_map(named));
    let rules = vec![
        (pieces::WALL, t!("editor-help-walls")),
        (pieces::POTTER, t!("editor-help-markers")),
        (pieces::GNOME, t!("editor-help-loops")),
        (pieces::PARCHMENT, t!("editor-help-proof")),
        (pieces::MARKET, t!("editor-help-rpg")),
        (pieces::GEM, t!("editor-help-safety")),
    ];
    Help { title: t!("editor-help-title"), rules, keys }
}
