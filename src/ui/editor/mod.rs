//! The Editor tab.

mod actions;
mod canvas;
mod cast;
mod command;
mod document;
mod export;
mod filing;
mod generator;
mod input;
mod levels;
mod menus;
mod minimap;
mod problems;
mod proof;
mod questions;
mod region;
mod routes;
mod sizing;
mod status;
mod strip;
#[cfg(test)]
mod tests;
mod toolbox;
mod trial;
mod writing;

use actions::{Dialog, Joined};
use canvas::Canvas;
use command::Command;
use document::Document;
use egui::{CentralPanel, Context, Panel, ScrollArea, Ui};
use filing::{Filing, Next};
use problems::{Game, Problems};
use proof::{ProofAction, ProofPanel};
use strip::Strip;
use trial::Trial;

use crate::engine::chase::Chase;
use crate::engine::edit::{Clip, Tool, Transform};
use crate::engine::game::Run;
use crate::engine::level::Cast;
use crate::engine::map::{Map, Piece, Size, Tile};
use crate::formats::ReadError;
use crate::formats::pack::PackLevel;
use crate::i18n::t;
use crate::store::map_file::OpenedMap;
use crate::store::map_source::MapSource;
use crate::ui::kit::board::BoardOptions;
use crate::ui::kit::control::Control;
use crate::ui::kit::help::Help;
use crate::ui::kit::job::Job;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme;
use crate::ui::shell::{Request, Shell, TabView};

const FIRST_SIZE: [i32; 2] = [25, 17];
const TOOLBOX_WIDTH: f32 = 170.0;
const INSPECTOR_WIDTH: f32 = 308.0;

pub(crate) struct EditorTab {
    pub document: Document,
    pub canvas: Canvas,
    problems: Problems,
    pub proof: ProofPanel,
    trial: Trial,
    filing: Filing,
    strip: Strip,
    importing: Option<Job<levels::Imported>>,
    dialog: Option<Dialog>,
    joining: Option<Job<Joined>>,
    pasting: Option<Job<Result<Clip, ReadError>>>,
    /// The last copy, with its shape, which the clipboard's text can't hold.
    copied: Option<(String, Clip)>,
}

impl EditorTab {
    /// If it `may_step_in`, it comes into view to offer a drawing that a crash left behind.
    pub(crate) fn new(shell: &Shell, may_step_in: bool) -> Self {
        let map = Map::walled(Size::clamped(FIRST_SIZE[0], FIRST_SIZE[1]));
        Self {
            document: Document::blank(map),
            strip: Strip::default(),
            importing: None,
            canvas: Canvas::default(),
            problems: Problems::default(),
            proof: ProofPanel::default(),
            trial: Trial::default(),
            filing: Filing::new(shell, may_step_in),
            dialog: None,
            joining: None,
            pasting: None,
            copied: None,
        }
    }

    pub(crate) fn edit_copy(&mut self, level: &PackLevel, shell: &mut Shell) {
        self.leave_for(Next::Edit(Box::new(Document::copy_of(level))), shell);
    }

    /// Whether the window may close now. If not, the user is asked about their unsaved work.
    pub(crate) fn allows_closing(&mut self, shell: &mut Shell) -> bool {
        self.document.bench.interrupt();
        let allowed = self.filing.has_agreed_to_quit() || !self.document.is_unsaved();
        if !allowed {
            self.leave_for(Next::Quit, shell);
        } else {
            self.document.finish(self.filing.has_agreed_to_quit(), shell);
        }
        allowed
    }

    #[cfg(test)]
    pub(crate) fn is_writing(&self) -> bool {
        self.filing.is_writing()
    }

    /// The window did not close after all.
    pub(crate) fn stay_open(&mut self) {
        self.filing.stay_open();
    }

    /// Looks after the drawing's files. Call it every frame, whichever tab is in view.
    pub(crate) fn attend(&mut self, shell: &mut Shell) {
        self.document.keep_safe(shell);
        if let Some(next) = self.filing.show(&mut self.document, shell) {
            self.switch_to(next, shell);
            self.document.keep_safe(shell);
        }
    }

    fn leave_for(&mut self, next: Next, shell: &mut Shell) {
        self.dialog = None;
        if let Some(next) = self.filing.leave(&mut self.document, next, shell) {
            self.switch_to(next, shell);
        }
    }

    fn switch_to(&mut self, document: Document, shell: &Shell) {
        std::mem::replace(&mut self.document, document).discard(shell);
        self.filing.routes = Default::default();
        (self.canvas, self.problems, self.proof, self.strip, self.importing) = Default::default();
        (self.trial, self.dialog, self.joining, self.pasting) = Default::default();
    }

    fn follow_drawing(&mut self, ctx: &Context) {
        self.document.settle();
        let entry = self.document.outline().entry();
        let (seed, is_classic) = (entry.seed, entry.counts.is_classic());
        let (game, cast) =
            (self.document.game(), if is_classic { Cast::CLASSIC } else { Cast::of(Piece::limit) });
        let bench = &mut self.document.bench;
        let was_a_floor = bench.room.is_none();
        bench.room = (game == Game::Chase).then_some(cast);
        if was_a_floor && bench.kit.ink().is_some_and(|tile| !toolbox::offers(tile, game)) {
            bench.kit.take_tile(Tile::Wall);
        }
        if !self.document.bench.is_busy() {
            let level = self.document.level();
            self.problems.follow(ctx, &level, game);
            match game {
                Game::Chase => self.proof.follow(ctx, &level, seed),
                Game::Rpg => self.trial.follow(ctx, self.document.outline(), &level.map),
            }
        }
    }

    fn inspector(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.strip.level_fields(ui, &mut self.document);
        let fall = match self.document.game() {
            Game::Chase => {
                self.chase_verdict(ui, shell);
                None
            }
            Game::Rpg => self.trial.show(ui),
        };
        ui.separator();
        if let Some(cell) = self.problems.show(ui).or(fall) {
            self.canvas.point_out(cell, ui);
        }
    }

    fn chase_verdict(&mut self, ui: &mut Ui, shell: &mut Shell) {
        cast::show(ui, &mut self.document);
        match self.proof.show(ui, self.document.bench.selected(), &mut shell.notices) {
            // The proof knows nothing yet of a stroke that is under way.
            _ if self.document.bench.is_busy() => {}
            Some(ProofAction::Change(map)) => {
                let bench = &mut self.document.bench;
                let held = bench.selected().cloned();
                bench.replace(map);
                bench.select(held, false);
            }
            Some(ProofAction::Reveal(cell)) => self.canvas.point_out(cell, ui),
            Some(ProofAction::Play(seed, moves)) => {
                shell.request(Request::Playtest(self.document.whole(), Some((seed, moves))))
            }
            None => {}
        }
    }
}

impl TabView for EditorTab {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let ctx = ui.ctx().clone();
        self.take_joined(shell);
        self.take_pasted(shell);
        self.take_input(&ctx, shell);
        self.take_imported(shell);
        if self.strip.has_turned(&self.document) {
            (self.canvas, self.proof.walked) = Default::default();
        }
        self.follow_drawing(&ctx);

        let bar = theme::bar(ui);
        let from_menus = Panel::top("menus").frame(bar).show(ui, |ui| self.menu_bar(ui, shell));
        let from_status = Panel::bottom("status").frame(bar).show(ui, |ui| self.status_bar(ui));
        let side = |panel: Panel, width| panel.frame(bar).resizable(false).exact_size(width);
        let from_toolbox = side(Panel::left("toolbox"), TOOLBOX_WIDTH).show(ui, |ui| {
            self.canvas.forget(&self.document.bench.drawing.take_changed());
            let command = toolbox::show(ui, &self.document.bench, self.document.game());
            self.canvas.minimap(ui, self.document.bench.drawing.map());
            command
        });
        side(Panel::right("inspector"), INSPECTOR_WIDTH).show(ui, |ui| {
            // Apart from the panel's layout, which a scroll bar on its way in would shift.
            let apart = &mut ui.new_child(egui::UiBuilder::new());
            ScrollArea::vertical().auto_shrink(false).show(apart, |ui| self.inspector(ui, shell))
        });
        let from_strip = (!self.document.outline().pack.is_plain)
            .then(|| Panel::bottom("levels").frame(bar).show(ui, |ui| self.level_strip(ui)).inner);
        if self.document.game() == Game::Chase {
            let slim = bar.inner_margin(egui::vec2(theme::GAP, 2.0));
            Panel::bottom("legend").frame(slim).show(ui, |ui| self.proof.legend(ui));
        }
        CentralPanel::no_frame().show(ui, |ui| {
            let game = self.document.game();
            let options = BoardOptions {
                grid: shell.settings.editor_grid,
                is_floor: game == Game::Rpg,
                ..Default::default()
            };
            let view = self.canvas.show(ui, &self.document.bench, options);
            self.problems.paint(&view);
            match game {
                Game::Chase => self.proof.paint(&view),
                Game::Rpg => self.trial.paint(&view),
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

    fn enter(&mut self, shell: &mut Shell) {
        let is_of_drawing = |run: &Run<Chase>| {
            run.game().map() == self.document.settled() && !run.actions().is_empty()
        };
        if let Some(run) = shell.playtested.take().filter(is_of_drawing) {
            self.proof.walked = run.moments().map(|position| position.potter).collect();
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.proof.stop();
        self.document.bench.interrupt();
        self.document.settle();
        shell.drawing = Some(self.document.whole());
    }

    fn open_map(&mut self, OpenedMap { path, options, file }: OpenedMap, shell: &mut Shell) {
        let level = file.level.clone();
        if file.is_several_grids() {
            return self
                .leave_for(Next::Edit(Box::new(Document::new(Some(file.name), level))), shell);
        }
        let source = MapSource::new(path, options, file);
        if self.document.source().is_some_and(|open| open.is_like(&source)) {
            return shell.notices.tell(t!("editor-already-open", file = self.document.title()));
        }
        let document = Document::of_file(source, level, shell);
        self.leave_for(Next::Edit(Box::new(document)), shell);
        shell.drawing = Some(self.document.whole());
    }

    fn close(&mut self, shell: &mut Shell) {
        self.filing.finish(&mut self.document, shell);
        self.document.finish(self.filing.has_agreed_to_quit(), shell);
    }

    fn subject(&self) -> Option<String> {
        let mark = if self.document.is_unsaved() { "*" } else { "" };
        Some(format!("{}{mark}", self.document.title()))
    }

    fn help(&self, ctx: &Context) -> Help {
        let named = |command: Command| command.help(ctx);
        let mut keys: Vec<_> = Tool::ALL.map(Command::Tool).into_iter().filter_map(named).collect();
        keys.extend([
            ("1…0".into(), t!("editor-help-tiles")),
            ("[  ]".into(), t!("editor-brush-size")),
            (t!("editor-key-shift-click"), t!("editor-help-line")),
            (t!("editor-key-right-click"), t!("editor-help-pick")),
            (t!("editor-key-space-drag"), t!("editor-help-pan")),
            (t!("editor-key-wheel"), t!("editor-help-zoom")),
            (t!("editor-key-arrows"), t!("editor-help-cursor")),
        ]);
        let turns = [Transform::FlipLeftRight, Transform::FlipTopBottom, Transform::RotateRight];
        let others =
            [Command::Filled, Command::MirrorSides, Command::MirrorEnds, Command::Playtest];
        keys.extend(turns.map(Command::Turn).into_iter().chain(others).filter_map(named));
        keys.extend(ProofPanel::keys(ctx).chain(named(Command::Level(command::LevelCommand::Add))));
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
}
