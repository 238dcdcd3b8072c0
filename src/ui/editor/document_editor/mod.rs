//! The editor's screen for one document: its board, its panels and its dialogs.

mod actions;
mod input;
mod levels;
mod menus;
mod status;
mod strip;

use egui::{CentralPanel, Context, Panel, ScrollArea, Ui};

use super::canvas::Canvas;
use super::document_tabs::{self, DocumentTab, TabRequest};
use super::floor_simulation::FloorSimulation;
use super::open_document::OpenDocument;
use super::palette::{self, TilePalette};
use super::problems::Problems;
use super::proof::{ProofAction, ProofPanel};
use super::save_flow::SaveFlow;
use super::{cast, first_steps, text_fields, toolbox};
use crate::engine::edit::{Clip, DocumentEdit, StateId};
use crate::engine::game::GameKind;
use crate::engine::map::Tile;
use crate::formats::ReadError;
use crate::ui::kit::board::BoardOptions;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme;
use crate::ui::shell::{Request, Shell};
use actions::{EditorDialog, JoinedRegions};
use strip::LevelStrip;

const TOOLBOX_WIDTH: f32 = 170.0;
const INSPECTOR_WIDTH: f32 = 308.0;

/// Why a document is open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DocumentOrigin {
    /// It is the blank map that the editor shows when nothing else is open.
    Placeholder,
    /// It was opened to be played, and has not been shown in the editor. The next start leaves it out.
    Game,
    /// The user opened, made or edited it.
    User,
}

/// One open document, with its own view, verdicts and running work.
pub(crate) struct DocumentEditor {
    pub open: OpenDocument,
    pub canvas: Canvas,
    pub proof: ProofPanel,
    pub(super) problems: Problems,
    pub(super) simulation: FloorSimulation,
    strip: LevelStrip,
    palette: TilePalette,
    /// Whether the user has asked to see the title and the other fields of a plain map.
    shows_level_fields: bool,
    pub(super) saving: SaveFlow,
    pub(super) dialog: Option<EditorDialog>,
    importing: Option<Job<levels::ImportedFiles>>,
    joining: Option<Job<JoinedRegions>>,
    pasting: Option<Job<Result<Clip, ReadError>>>,
    /// What the user has asked of the list of documents in this frame.
    pub(super) tab_request: Option<TabRequest>,
    /// Names this document while the list of documents changes.
    pub(super) id: egui::Id,
    pub(super) origin: DocumentOrigin,
    /// The state in which the current level's fault was last brought up to date.
    fault_checked: Option<StateId>,
    /// The game whose palette was last shown.
    shown_game: Option<GameKind>,
}

impl DocumentEditor {
    pub(super) fn new(open: OpenDocument) -> Self {
        Self {
            fault_checked: open.document().state(),
            open,
            canvas: Canvas::default(),
            proof: ProofPanel::default(),
            problems: Problems::default(),
            simulation: FloorSimulation::default(),
            strip: LevelStrip::default(),
            palette: TilePalette::default(),
            shows_level_fields: false,
            saving: SaveFlow::default(),
            dialog: None,
            importing: None,
            joining: None,
            pasting: None,
            tab_request: None,
            shown_game: None,
            origin: DocumentOrigin::User,
            id: egui::Id::unique(rand::random::<u64>()),
        }
    }

    /// Whether it is the editor's own blank map, and the user has done nothing with it.
    pub(super) fn is_unused_placeholder(&self) -> bool {
        let document = self.open.document();
        let is_untouched =
            !document.can_undo() && !document.can_redo() && self.open.source().is_none();
        self.origin == DocumentOrigin::Placeholder && is_untouched && self.saving.is_idle()
    }

    /// Ends the gesture in progress and the proof's playback, because the screen is going away.
    pub(super) fn go_out_of_view(&mut self) {
        self.proof.stop();
        self.open.bench.interrupt();
        self.shown_game = None;
    }

    /// Brings the level's error up to date, if the document has changed since the last call.
    pub(super) fn refresh_fault(&mut self) {
        let state = self.open.document().state();
        if state.is_some() && std::mem::replace(&mut self.fault_checked, state) != state {
            self.open.refresh_fault();
        }
    }

    /// Starts the background work on the level as it is now, unless a gesture is in progress.
    pub(super) fn follow_document(&mut self, ctx: &Context) {
        let (game, bench) = (self.open.document().game(), &mut self.open.bench);
        if bench.is_busy() {
            return;
        }
        let has_changed_game = self.shown_game.replace(game) != Some(game);
        if has_changed_game
            && bench.tools.paint_tile().is_some_and(|tile| !palette::offers(tile, game))
        {
            bench.tools.select_tile(Tile::Wall);
        }
        let (level, contents) = (bench.document.level(), bench.document.contents());
        self.problems.follow(ctx, &level, game);
        match game {
            GameKind::Chase if contents.spec().is_blank() => self.proof.clear(),
            GameKind::Chase => self.proof.follow(ctx, &level, contents.spec()),
            GameKind::Rpg => self.simulation.follow(ctx, contents),
        }
    }

    fn inspector(&mut self, ui: &mut Ui, shell: &mut Shell) {
        // In a small window, three proposals and their buttons need the whole panel.
        if !self.proof.has_proposals() {
            text_fields::of_level(ui, &mut self.open.bench, &mut self.shows_level_fields);
        }
        let clicked_cell = match self.open.document().game() {
            GameKind::Chase => {
                self.chase_verdict(ui, shell);
                self.problems.show(ui)
            }
            // The figures are long, and would push the problems out of view.
            GameKind::Rpg => self.problems.show(ui).or(self.simulation.show(ui)),
        };
        if let Some(cell) = clicked_cell {
            self.canvas.point_out(cell, ui);
        }
    }

    fn chase_verdict(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if !self.proof.has_a_level() {
            return first_steps::show(ui);
        }
        cast::show(ui, &mut self.open.bench);
        let action = self.proof.show(ui, self.open.bench.selected(), &mut shell.notices);
        // The proof knows nothing yet of a stroke that is under way.
        match action.filter(|_| !self.open.bench.is_busy()) {
            Some(ProofAction::Edit(edit)) => self.apply_from_proof(edit),
            Some(ProofAction::Reveal(cell)) => self.canvas.point_out(cell, ui),
            Some(ProofAction::Play(seed, moves)) => {
                shell.request(Request::Playtest(self.open.named_contents(), Some((seed, moves))))
            }
            None => {}
        }
    }

    /// Carries out an edit that the proof panel asks for. The selection stays, since it holds cells
    /// for the next proposal too.
    fn apply_from_proof(&mut self, edit: DocumentEdit) {
        let bench = &mut self.open.bench;
        let selection = bench.selected().cloned();
        bench.apply(edit);
        bench.select(selection, false);
    }

    /// Shows the whole screen. The bar of `tabs` shows only if there are several.
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, tabs: &[DocumentTab]) {
        let ctx = ui.ctx().clone();
        self.take_joined(shell);
        self.take_pasted(shell);
        self.take_input(&ctx, shell);
        self.take_imported(shell);
        self.refresh_fault();
        if self.strip.follow(self.open.document()) {
            self.canvas = Canvas::default();
            self.proof.forget_playtest();
        }
        self.follow_document(&ctx);

        let bar = theme::bar(ui);
        let from_menus = Panel::top("menus").frame(bar).show(ui, |ui| self.menu_bar(ui, shell));
        let from_status = Panel::bottom("status").frame(bar).show(ui, |ui| self.status_bar(ui));
        let side = |panel: Panel, width| panel.frame(bar).resizable(false).exact_size(width);
        let from_toolbox = side(Panel::left("toolbox"), TOOLBOX_WIDTH).show(ui, |ui| {
            self.canvas.redraw(&self.open.bench.document.take_changed());
            let command =
                toolbox::show(ui, &self.open.bench).or(self.palette.show(ui, &self.open.bench));
            self.canvas.minimap(ui, self.open.bench.document.map());
            command
        });
        side(Panel::right("inspector"), INSPECTOR_WIDTH).show(ui, |ui| {
            // A child of its own keeps a scroll bar that fades in from shifting the panel's layout.
            let apart = &mut ui.new_child(egui::UiBuilder::new());
            ScrollArea::vertical().auto_shrink(false).show(apart, |ui| self.inspector(ui, shell))
        });
        if tabs.len() > 1 {
            let slim = bar.inner_margin(egui::vec2(theme::GAP_SMALL, 2.0));
            let request =
                Panel::top("documents").frame(slim).show(ui, |ui| document_tabs::show(ui, tabs));
            self.tab_request = self.tab_request.take().or(request.inner);
        }
        let from_strip =
            self.open.document().contents().in_pack().is_some().then(|| {
                Panel::bottom("levels").frame(bar).show(ui, |ui| self.level_strip(ui)).inner
            });
        if self.open.document().game() == GameKind::Chase {
            let slim = bar.inner_margin(egui::vec2(theme::GAP, 2.0));
            Panel::bottom("legend").frame(slim).show(ui, |ui| self.proof.legend(ui));
        }
        CentralPanel::no_frame().show(ui, |ui| {
            let game = self.open.document().game();
            let options = BoardOptions {
                look: self.open.document().contents().spec().look,
                grid: shell.settings.editor_grid,
                is_floor: game == GameKind::Rpg,
                ..Default::default()
            };
            self.canvas.shows_tool = !self.proof.takes_clicks();
            let view = self.canvas.show(ui, &self.open.bench, options);
            self.problems.paint(&view);
            match game {
                GameKind::Chase => self.proof.paint(&view, self.canvas.cursor()),
                GameKind::Rpg => self.simulation.paint(&view),
            }
        });

        for command in
            [from_menus.inner, from_status.inner, from_toolbox.inner, from_strip.flatten()]
                .into_iter()
                .flatten()
        {
            self.perform(command, shell);
        }
        self.show_dialog(shell);
    }
}
