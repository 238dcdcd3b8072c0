//! The bar above the board, which holds the menus, the tool's options and Playtest.

use egui::{Align, Layout, MenuBar, Ui};

use super::DocumentEditor;
use crate::engine::game::GameKind;
use crate::i18n::t;
use crate::store::settings::Tab;
use crate::ui::editor::command::{EDIT_MENU, EditorCommand, FILE_MENU, MAP_MENU, Menu, VIEW_MENU};
use crate::ui::kit::control::Control;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP, GAP_SMALL};
use crate::ui::kit::widgets::Button;
use crate::ui::shell::{Request, Shell};

const MENU_WIDTH: f32 = 230.0;

impl DocumentEditor {
    pub(super) fn menu_bar(&self, ui: &mut Ui, shell: &mut Shell) -> Option<EditorCommand> {
        let mut chosen = None;
        MenuBar::new().style(menu_style).ui(ui, |ui| {
            // What a narrow bar leaves out is in the menus too.
            let is_narrow = ui.available_width() < 990.0;
            ui.spacing_mut().item_spacing.x = GAP_SMALL;
            for (title, menu) in [
                (t!("editor-menu-file"), FILE_MENU),
                (t!("editor-menu-edit"), EDIT_MENU),
                (t!("editor-menu-map"), MAP_MENU),
                (t!("editor-menu-view"), VIEW_MENU),
            ] {
                ui.menu_button(title, |ui| chosen = self.menu(ui, menu, shell).or(chosen));
            }
            let mut offer = |ui: &mut Ui, command, button: Button| {
                if button.disabled_because(self.refusal(command)).clicked(ui) {
                    chosen = Some(command);
                }
            };
            let small =
                |command: EditorCommand, icon: Icon| command.button().icon(icon).compact().quiet();
            ui.separator();
            for (command, icon) in [
                (EditorCommand::Save, icons::SAVE),
                (EditorCommand::Undo, icons::UNDO),
                (EditorCommand::Redo, icons::REDO),
            ] {
                offer(ui, command, small(command, icon));
            }
            ui.separator();
            let kit = self.open.bench.tools;
            for (command, icon, is_on) in [
                (EditorCommand::MirrorSides, icons::MIRROR_SIDES, kit.mirror.left_right),
                (EditorCommand::MirrorEnds, icons::MIRROR_ENDS, kit.mirror.top_bottom),
                (EditorCommand::Grid, icons::GRID, shell.settings.editor_grid),
            ] {
                if !is_narrow || command != EditorCommand::Grid {
                    offer(ui, command, small(command, icon).selected(is_on));
                }
            }
            ui.separator();
            if let Some(side) = kit.brush_side() {
                offer(
                    ui,
                    EditorCommand::SmallerBrush,
                    small(EditorCommand::SmallerBrush, icons::MINUS),
                );
                ui.label(t!("editor-brush-side", side = side));
                offer(
                    ui,
                    EditorCommand::LargerBrush,
                    small(EditorCommand::LargerBrush, icons::PLUS),
                );
            } else if kit.tool().is_shape() {
                offer(
                    ui,
                    EditorCommand::Filled,
                    EditorCommand::Filled.button().selected(kit.filled),
                );
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let play =
                    EditorCommand::Playtest.button().icon(icons::PLAY).primary().with_key_shown();
                offer(ui, EditorCommand::Playtest, play.tip(t!("editor-playtest-tip")));
                for game in [GameKind::Rpg, GameKind::Chase] {
                    let is_current = game == self.open.document().game();
                    offer(
                        ui,
                        EditorCommand::Game(game),
                        EditorCommand::Game(game).button().quiet().selected(is_current),
                    );
                }
                if ui.available_width() > 2.0 * CONTROL_HEIGHT {
                    ui.separator();
                }
                if ui.available_width() >= CONTROL_HEIGHT {
                    let generate = EditorCommand::Generate.button().icon(icons::DICE);
                    offer(
                        ui,
                        EditorCommand::Generate,
                        generate.compact_if(ui.available_width() < 150.0),
                    );
                }
            });
        });
        chosen
    }

    fn menu(&self, ui: &mut Ui, menu: Menu, shell: &mut Shell) -> Option<EditorCommand> {
        let mut chosen = None;
        menu_style(ui.style_mut());
        ui.set_min_width(MENU_WIDTH);
        for (index, group) in menu.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &command in *group {
                let key = command.key_name(ui).unwrap_or_default();
                let item = egui::Button::new(command.label()).shortcut_text(key);
                let refusal = self.refusal(command);
                let response =
                    ui.add_enabled(refusal.is_none(), item).accessible_name(command.label());
                if response.on_disabled_hover_text(refusal.unwrap_or_default()).clicked() {
                    chosen = Some(command);
                }
                if command == EditorCommand::Open {
                    ui.menu_button(t!("editor-recent"), |ui| recent_files(ui, shell));
                }
            }
        }
        chosen
    }
}

fn menu_style(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding.x = GAP;
    style.spacing.interact_size.y = CONTROL_HEIGHT;
    style.spacing.item_spacing.y = 0.0;
}

fn recent_files(ui: &mut Ui, shell: &mut Shell) {
    menu_style(ui.style_mut());
    if shell.settings.recent_files.is_empty() {
        ui.weak(t!("editor-no-recent"));
    }
    for file in shell.settings.recent_files.clone() {
        let name = file.file_name().unwrap_or_default().display().to_string();
        if ui.button(name).on_hover_text(file.display().to_string()).clicked() {
            shell.request(Request::OpenMap(Tab::Editor, file));
        }
    }
}
