//! Carries out the editor's commands.

use std::sync::Arc;

use egui::ViewportCommand;

use super::DocumentEditor;
use crate::engine::edit::{CanvasChange, Clip, DocumentEdit, Tool, ToolSettings};
use crate::engine::game::GameKind;
use crate::engine::map::{Area, Map, Mask, Tile, join_regions};
use crate::formats;
use crate::i18n::t;
use crate::store::settings::Tab;
use crate::ui::editor::command::EditorCommand;
use crate::ui::editor::document_tabs::TabRequest;
use crate::ui::editor::generator::GeneratorDialog;
use crate::ui::editor::save_flow::SaveCommand;
use crate::ui::editor::sizing::{self, ResizeDialog, SizeFields};
use crate::ui::kit::control::Control;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::job::Job;
use crate::ui::kit::widgets::{self, Reply};
use crate::ui::shell::{Request, Shell};

/// The dialog that is open over the editor. Those of saving belong to `SaveFlow`.
pub(crate) enum EditorDialog {
    New(SizeFields),
    Resize(ResizeDialog),
    /// A crop that would lose this many markers.
    Crop(CanvasChange, usize),
    Generate(Box<GeneratorDialog>),
    Import(Box<FileDialog>),
}

/// The result of joining a map's regions. It is dropped if the map is no longer `before`.
pub(crate) struct JoinedRegions {
    before: Arc<Map>,
    after: Map,
    walls_removed: usize,
}

impl DocumentEditor {
    /// Says why a command can't be used now, or gives `None` if it can.
    pub(super) fn refusal(&self, command: EditorCommand) -> Option<String> {
        let bench = &self.open.bench;
        let side = bench.tools.brush_side();
        match command {
            EditorCommand::Undo if !bench.document.can_undo() => Some(t!("nothing-to-undo")),
            EditorCommand::Redo if !bench.document.can_redo() => Some(t!("editor-nothing-to-redo")),
            EditorCommand::Cut
            | EditorCommand::Delete
            | EditorCommand::Deselect
            | EditorCommand::Crop => {
                bench.selected().is_none().then(|| t!("editor-nothing-selected"))
            }
            EditorCommand::MakePack => {
                bench.document.contents().in_pack().map(|_| t!("editor-is-a-pack"))
            }
            EditorCommand::Level(command) => self.level_refusal(command),
            EditorCommand::AddBorder => {
                CanvasChange::bordered(bench.document.size()).err().map(|it| it.to_string())
            }
            EditorCommand::SmallerBrush if side == Some(1) => Some(t!("editor-brush-limit")),
            EditorCommand::LargerBrush if side == Some(ToolSettings::LARGEST_BRUSH) => {
                Some(t!("editor-brush-limit"))
            }
            _ => None,
        }
    }

    pub(super) fn perform(&mut self, command: EditorCommand, shell: &mut Shell) {
        if matches!(command, EditorCommand::Tool(_) | EditorCommand::Tile(_)) {
            self.proof.hide_what_if();
        }
        shell.ctx.request_repaint();
        if let Some(refusal) = self.refusal(command) {
            return shell.notices.tell(refusal);
        }
        let bench = &mut self.open.bench;
        match command {
            EditorCommand::Undo if bench.is_pasting() => return bench.cancel(),
            // These take the map as the user sees it, so a floating paste is placed first.
            EditorCommand::Save
            | EditorCommand::SaveAs
            | EditorCommand::Export
            | EditorCommand::Playtest => bench.release(),
            EditorCommand::Turn(_) | EditorCommand::Zoom(_) | EditorCommand::Grid => {}
            EditorCommand::SmallerBrush | EditorCommand::LargerBrush | EditorCommand::Filled => {}
            _ => bench.interrupt(),
        }
        let size = bench.document.size();
        match command {
            EditorCommand::New => self.dialog = Some(EditorDialog::New(SizeFields::new(size))),
            EditorCommand::Open => shell.request(Request::ChooseMap(Tab::Editor)),
            EditorCommand::Save => self.saving.start(SaveCommand::Save, &self.open, shell),
            EditorCommand::SaveAs => self.saving.start(SaveCommand::SaveAs, &self.open, shell),
            EditorCommand::Export => self.saving.start(SaveCommand::Export, &self.open, shell),
            EditorCommand::MakePack => {
                bench.apply(DocumentEdit::MakePack);
                shell.notices.done(t!("editor-made-pack"));
            }
            EditorCommand::Close => self.tab_request = Some(TabRequest::CloseCurrent),
            EditorCommand::NextDocument => self.tab_request = Some(TabRequest::ShowNext),
            EditorCommand::PreviousDocument => self.tab_request = Some(TabRequest::ShowPrevious),
            EditorCommand::Playtest => self.playtest(shell),
            EditorCommand::Game(game) => {
                bench.apply(DocumentEdit::SetGame(game));
                self.proof.stop();
                self.simulation = Default::default();
            }
            EditorCommand::Undo => bench.undo(),
            EditorCommand::Redo => bench.redo(),
            EditorCommand::Cut => {
                self.copy(shell);
                self.open.bench.delete();
            }
            EditorCommand::Copy => self.copy(shell),
            EditorCommand::Paste => shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            EditorCommand::Delete => bench.delete(),
            EditorCommand::SelectAll => bench.select(Some(Mask::whole(Area::of(size))), false),
            EditorCommand::Deselect => bench.select(None, false),
            EditorCommand::Turn(transform) => {
                if bench.selected().is_none() {
                    shell.notices.done(t!("editor-turned-map", action = command.label()));
                }
                bench.transform(transform);
                if bench.overhangs() {
                    shell.notices.warn(t!("editor-overhang-advice"));
                }
            }
            EditorCommand::Resize => {
                self.dialog = Some(EditorDialog::Resize(ResizeDialog::new(bench.document.map())))
            }
            EditorCommand::Crop => self.crop(),
            EditorCommand::AddBorder => {
                CanvasChange::bordered(size).into_iter().for_each(|it| bench.change_canvas(it))
            }
            EditorCommand::Generate => {
                self.dialog = Some(EditorDialog::Generate(Box::new(GeneratorDialog::new(size))))
            }
            EditorCommand::Level(command) => self.change_levels(command, shell),
            EditorCommand::Join => self.start_joining(shell),
            EditorCommand::Zoom(zoom) => self.canvas.board.zoom(zoom),
            EditorCommand::Grid => shell.settings.editor_grid ^= true,
            EditorCommand::MirrorSides => bench.tools.mirror.left_right ^= true,
            EditorCommand::MirrorEnds => bench.tools.mirror.top_bottom ^= true,
            EditorCommand::Tool(tool) => bench.tools.select_tool(tool),
            EditorCommand::Tile(tile) => bench.tools.choose_tile(tile),
            EditorCommand::SmallerBrush => bench.tools.grow_brush(-1),
            EditorCommand::LargerBrush => bench.tools.grow_brush(1),
            EditorCommand::Filled => bench.tools.filled ^= true,
        }
    }

    /// The rectangle's key, pressed again, chooses the ellipse, because Tiled has one key for both.
    pub(super) fn meaning_of_key(&self, command: EditorCommand) -> EditorCommand {
        match (command, self.open.bench.tools.tool()) {
            (EditorCommand::Tool(Tool::Rectangle), Tool::Rectangle) => {
                EditorCommand::Tool(Tool::Ellipse)
            }
            _ => command,
        }
    }

    /// Starts to play the level. If it has an error, the editor shows where that is instead.
    fn playtest(&mut self, shell: &mut Shell) {
        self.follow_document(&shell.ctx);
        let (game, whole) = (self.open.document().game(), self.open.named_contents());
        match (self.problems.first_error(&self.open.document().level(), game), game) {
            (Some((fault, cell)), _) => {
                shell.notices.tell(t!("editor-cannot-play", fault = fault));
                cell.into_iter().for_each(|cell| self.canvas.point_out(cell, &shell.ctx));
            }
            (None, GameKind::Rpg) => shell.request(Request::PlaytestFloor(whole)),
            (None, GameKind::Chase) => {
                shell.request(Request::Playtest(
                    whole,
                    self.proof.seed().map(|seed| (seed, Vec::new())),
                ));
            }
        }
    }

    fn copy(&mut self, shell: &mut Shell) {
        let clip = self.open.bench.copy();
        let text = formats::map_text(clip.tiles());
        shell.ctx.copy_text(text.clone());
        shell.notices.done(t!("editor-copied", size = clip.bounds().size().to_string()));
        shell.copied = Some((text, clip));
    }

    pub(super) fn paste(&mut self, text: String, shell: &mut Shell) {
        /// A shorter text is read within the frame, so that the keys after it act on the paste.
        const SLOW_BYTES: usize = 1 << 18;
        let is_slow = text.len() > SLOW_BYTES;
        let own = shell
            .copied
            .as_ref()
            .filter(|(copied, _)| *copied == text)
            .map(|(_, clip)| clip.clone());
        let read = move || formats::read_fragment(&text).map(Clip::whole);
        self.pasting = Some(match own {
            Some(clip) => Job::done(Ok(clip)),
            None if is_slow => Job::spawn(&shell.ctx, move |_| Ok(read())),
            None => Job::done(read()),
        });
        self.take_pasted(shell);
    }

    pub(super) fn take_pasted(&mut self, shell: &mut Shell) {
        let bench = &mut self.open.bench;
        match widgets::wait_for(&shell.ctx, &mut self.pasting) {
            None => {}
            Some(Err(error)) => {
                shell.notices.warn(t!("editor-paste-refused", cause = error.to_string()))
            }
            Some(Ok(clip)) => {
                bench.interrupt();
                let before = bench.document.size();
                bench.paste(&clip, self.canvas.cursor_or_middle());
                if bench.document.size() != before {
                    let size = bench.document.size().to_string();
                    shell.notices.tell(t!("editor-paste-grew", size = size));
                }
            }
        }
    }

    fn crop(&mut self) {
        let bench = &mut self.open.bench;
        let whole = Area::of(bench.document.size());
        let Some(area) = bench.selected().and_then(|mask| mask.bounds().intersection(whole)) else {
            return;
        };
        let frame = CanvasChange { area, fill: Tile::Wall };
        match frame.markers_cut_off(bench.document.map()).count() {
            0 => bench.change_canvas(frame),
            lost => self.dialog = Some(EditorDialog::Crop(frame, lost)),
        }
    }

    fn start_joining(&mut self, shell: &Shell) {
        let before = Arc::clone(self.open.bench.document.map());
        self.joining = Some(Job::spawn(&shell.ctx, move |cancel| {
            let mut after = Map::clone(&before);
            Ok(JoinedRegions { walls_removed: join_regions(&mut after, cancel)?, before, after })
        }));
    }

    pub(super) fn take_joined(&mut self, shell: &mut Shell) {
        let bench = &mut self.open.bench;
        match widgets::wait_for(&shell.ctx, &mut self.joining) {
            None => {}
            Some(JoinedRegions { before, .. })
                if before != *bench.document.map() || bench.is_busy() =>
            {
                shell.notices.warn(t!("editor-join-outdated"))
            }
            Some(JoinedRegions { walls_removed: 0, .. }) => {
                shell.notices.tell(t!("editor-join-needless"))
            }
            Some(JoinedRegions { after, walls_removed, .. }) => {
                bench.document.paint(Area::of(after.size()), |row, tiles| {
                    tiles.copy_from_slice(after.row(row))
                });
                bench.document.commit();
                shell.notices.done(t!("editor-joined", walls = walls_removed));
            }
        }
    }

    pub(super) fn show_dialog(&mut self, shell: &mut Shell) {
        let (ctx, bench) = (&shell.ctx.clone(), &mut self.open.bench);
        let reply = match &mut self.dialog {
            None => return,
            Some(EditorDialog::New(fields)) => sizing::new_map(ctx, fields).map(|map| {
                self.tab_request = Some(TabRequest::AddBlank(map));
            }),
            Some(EditorDialog::Import(dialog)) => {
                dialog.show_several(ctx).map(|paths| self.import(paths, shell))
            }
            Some(EditorDialog::Resize(resizer)) => {
                resizer.show(ctx).map(|frame| bench.change_canvas(frame))
            }
            Some(EditorDialog::Crop(frame, lost)) => {
                sizing::confirm_crop(ctx, *lost).map(|()| bench.change_canvas(*frame))
            }
            Some(EditorDialog::Generate(generator)) => generator.show(ctx).map(|map| {
                let has_own_pieces = map.markers().next().is_some();
                let is_classic = bench.document.contents().spec().counts.is_classic();
                bench.apply(match has_own_pieces && !is_classic {
                    true => DocumentEdit::ReplaceMapAndCast(map),
                    false => DocumentEdit::ReplaceMap(map),
                });
            }),
        };
        self.dialog.take_if(|_| !matches!(reply, Reply::Open));
    }
}
