//! The editor's commands, with their labels, keys and menus. The keys follow Tiled's.

use egui::Key;

use crate::engine::edit::{Tool, Transform};
use crate::engine::game::GameKind;
use crate::engine::map::{Dir, Tile};
use crate::i18n::t;
use crate::ui::kit::board::Zoom;
use crate::ui::kit::control::Control;
use crate::ui::kit::keys::{CTRL_SHIFT_TAB, CTRL_TAB, ctrl, ctrl_shift, plain, shift};
use crate::ui::kit::widgets::Button;

/// Something that the user can ask of the editor with a key, a menu or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorCommand {
    New,
    Open,
    Save,
    SaveAs,
    Export,
    MakePack,
    Close,
    NextDocument,
    PreviousDocument,
    Playtest,
    Game(GameKind),
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Deselect,
    Turn(Transform),
    Resize,
    Crop,
    AddBorder,
    Generate,
    Join,
    Level(LevelCommand),
    Zoom(Zoom),
    Grid,
    MirrorSides,
    MirrorEnds,
    Tool(Tool),
    Tile(Tile),
    SmallerBrush,
    LargerBrush,
    Filled,
}

/// A command that changes a pack's list of levels, or goes to another level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelCommand {
    Add,
    Import,
    Duplicate,
    Delete,
    MoveEarlier,
    MoveLater,
    Previous,
    Next,
}

/// A menu's groups of commands.
pub(crate) type Menu = &'static [&'static [EditorCommand]];

pub(crate) const FILE_MENU: Menu = &[
    &[EditorCommand::New, EditorCommand::Open],
    &[EditorCommand::Save, EditorCommand::SaveAs, EditorCommand::Export],
    &[EditorCommand::MakePack, EditorCommand::Playtest],
    &[EditorCommand::Close],
];
pub(crate) const EDIT_MENU: Menu = &[
    &[EditorCommand::Undo, EditorCommand::Redo],
    &[EditorCommand::Cut, EditorCommand::Copy, EditorCommand::Paste, EditorCommand::Delete],
    &[EditorCommand::SelectAll, EditorCommand::Deselect],
    &[
        EditorCommand::Turn(Transform::FlipLeftRight),
        EditorCommand::Turn(Transform::FlipTopBottom),
        EditorCommand::Turn(Transform::RotateRight),
        EditorCommand::Turn(Transform::RotateLeft),
    ],
];
pub(crate) const MAP_MENU: Menu = &[
    &[EditorCommand::Resize, EditorCommand::Crop, EditorCommand::AddBorder],
    &[EditorCommand::Generate, EditorCommand::Join],
    &[EditorCommand::Level(LevelCommand::Add), EditorCommand::Level(LevelCommand::Import)],
];
pub(crate) const VIEW_MENU: Menu = &[
    &[
        EditorCommand::Zoom(Zoom::In),
        EditorCommand::Zoom(Zoom::Out),
        EditorCommand::Zoom(Zoom::Reset),
        EditorCommand::Zoom(Zoom::Fit),
    ],
    &[EditorCommand::Grid],
    &[EditorCommand::NextDocument, EditorCommand::PreviousDocument],
];
const TOOL_OPTIONS: Menu = &[&[
    EditorCommand::SmallerBrush,
    EditorCommand::LargerBrush,
    EditorCommand::Filled,
    EditorCommand::MirrorSides,
    EditorCommand::MirrorEnds,
]];
const LEVEL_KEYS: Menu = &[&[
    EditorCommand::Level(LevelCommand::Duplicate),
    EditorCommand::Level(LevelCommand::Previous),
    EditorCommand::Level(LevelCommand::Next),
]];

/// The keys of the first ten tiles of the table. With Shift, they choose the puzzle pieces.
const TILE_KEYS: [Key; 11] = {
    use Key::{Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Slash};
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0, Slash]
};

impl EditorCommand {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let groups = [FILE_MENU, EDIT_MENU, MAP_MENU, VIEW_MENU, TOOL_OPTIONS, LEVEL_KEYS]
            .into_iter()
            .flatten();
        let listed = groups.flat_map(|group| group.iter().copied());
        let others = Tile::ALL.into_iter().filter(|tile| !tile.is_puzzle_piece());
        let tiles = others.chain(Tile::PUZZLE_PALETTE).map(Self::Tile);
        listed.chain(Tool::ALL.map(Self::Tool)).chain(tiles)
    }
}

impl Control for EditorCommand {
    fn button(&self) -> Button {
        let keyed = |key, label: String| Button::new(label).key(key);
        match *self {
            Self::New => keyed(ctrl(Key::N), t!("editor-new")),
            Self::Open => keyed(ctrl(Key::O), t!("editor-open")),
            Self::Save => keyed(ctrl(Key::S), t!("save")),
            Self::SaveAs => keyed(ctrl_shift(Key::S), t!("editor-save-as")),
            Self::Export => keyed(ctrl(Key::E), t!("editor-export")),
            Self::MakePack => Button::new(t!("editor-make-pack")),
            Self::Close => keyed(ctrl(Key::W), t!("editor-close")),
            Self::NextDocument => {
                keyed(ctrl(Key::PageDown), t!("editor-next-document")).second_key(CTRL_TAB)
            }
            Self::PreviousDocument => {
                keyed(ctrl(Key::PageUp), t!("editor-previous-document")).second_key(CTRL_SHIFT_TAB)
            }
            Self::Playtest => keyed(plain(Key::F5), t!("editor-playtest")),
            Self::Game(GameKind::Chase) => {
                Button::new(t!("editor-as-chase")).tip(t!("editor-game-tip"))
            }
            Self::Game(GameKind::Rpg) => {
                Button::new(t!("editor-as-rpg")).tip(t!("editor-game-tip"))
            }
            Self::Undo => keyed(ctrl(Key::Z), t!("undo")).repeating(),
            Self::Redo => {
                keyed(ctrl(Key::Y), t!("editor-redo")).second_key(ctrl_shift(Key::Z)).repeating()
            }
            Self::Cut => keyed(ctrl(Key::X), t!("editor-cut")),
            Self::Copy => keyed(ctrl(Key::C), t!("editor-copy")),
            Self::Paste => keyed(ctrl(Key::V), t!("editor-paste")),
            Self::Delete => {
                keyed(plain(Key::Delete), t!("editor-delete")).second_key(plain(Key::Backspace))
            }
            Self::SelectAll => keyed(ctrl(Key::A), t!("editor-select-all")),
            Self::Deselect => keyed(ctrl_shift(Key::A), t!("editor-deselect")),
            Self::Turn(Transform::FlipLeftRight) => keyed(plain(Key::X), t!("editor-flip-sides")),
            Self::Turn(Transform::FlipTopBottom) => keyed(plain(Key::Y), t!("editor-flip-ends")),
            Self::Turn(Transform::RotateRight) => keyed(plain(Key::Z), t!("editor-rotate-right")),
            Self::Turn(Transform::RotateLeft) => keyed(shift(Key::Z), t!("editor-rotate-left")),
            Self::Resize => keyed(ctrl(Key::R), t!("editor-resize")),
            Self::Crop => Button::new(t!("editor-crop")),
            Self::AddBorder => Button::new(t!("editor-border")),
            Self::Generate => keyed(plain(Key::G), t!("editor-generate")),
            Self::Join => keyed(plain(Key::J), t!("editor-join")),
            Self::Zoom(zoom @ Zoom::In) => keyed(zoom.key(), t!("editor-zoom-in")).repeating(),
            Self::Zoom(zoom @ Zoom::Out) => keyed(zoom.key(), t!("editor-zoom-out")).repeating(),
            Self::Zoom(zoom @ Zoom::Reset) => {
                keyed(zoom.key(), t!("editor-zoom-reset")).repeating()
            }
            Self::Zoom(zoom @ Zoom::Fit) => keyed(zoom.key(), t!("zoom-fit")).repeating(),
            Self::Level(command) => match command {
                LevelCommand::Add => keyed(ctrl(Key::L), t!("levels-add")),
                LevelCommand::Import => keyed(ctrl(Key::I), t!("levels-import")),
                LevelCommand::Duplicate => keyed(ctrl(Key::D), t!("levels-duplicate")),
                LevelCommand::Delete => Button::new(t!("levels-delete")),
                LevelCommand::MoveEarlier => Button::new(t!("levels-earlier")),
                LevelCommand::MoveLater => Button::new(t!("levels-later")),
                LevelCommand::Previous => keyed(plain(Key::PageUp), t!("levels-previous")),
                LevelCommand::Next => keyed(plain(Key::PageDown), t!("levels-next")),
            },
            Self::Grid => keyed(ctrl(Key::G), t!("editor-grid")),
            Self::MirrorSides => keyed(plain(Key::M), t!("editor-mirror-sides")),
            Self::MirrorEnds => keyed(shift(Key::M), t!("editor-mirror-ends")),
            Self::Tool(Tool::Brush) => keyed(plain(Key::B), t!("editor-brush")),
            Self::Tool(Tool::Eraser) => keyed(plain(Key::E), t!("editor-eraser")),
            Self::Tool(Tool::Rectangle) => keyed(plain(Key::P), t!("editor-rectangle")),
            Self::Tool(Tool::Ellipse) => keyed(plain(Key::C), t!("editor-ellipse")),
            Self::Tool(Tool::Bucket) => keyed(plain(Key::F), t!("editor-bucket")),
            Self::Tool(Tool::Picker) => keyed(plain(Key::I), t!("editor-picker")),
            Self::Tool(Tool::Select) => keyed(plain(Key::R), t!("editor-select")),
            Self::Tool(Tool::Wand) => keyed(plain(Key::W), t!("editor-wand")),
            Self::Tile(tile) => {
                let listed = tile.turned(|_| Dir::Right);
                let key = match Tile::PUZZLE_PALETTE.iter().position(|it| *it == listed) {
                    Some(index) => shift(TILE_KEYS[index]),
                    None => plain(TILE_KEYS[tile as usize]),
                };
                keyed(key, tile.to_string())
            }
            Self::SmallerBrush => {
                keyed(plain(Key::OpenBracket), t!("editor-smaller-brush")).repeating()
            }
            Self::LargerBrush => {
                keyed(plain(Key::CloseBracket), t!("editor-larger-brush")).repeating()
            }
            Self::Filled => keyed(plain(Key::O), t!("editor-filled")),
        }
    }
}

/// Says in one line how a tool is used.
pub(crate) fn advice(tool: Tool) -> String {
    match tool {
        Tool::Brush => t!("editor-brush-advice"),
        Tool::Eraser => t!("editor-eraser-advice"),
        Tool::Rectangle | Tool::Ellipse => t!("editor-shape-advice"),
        Tool::Bucket => t!("editor-bucket-advice"),
        Tool::Picker => t!("editor-picker-advice"),
        Tool::Select => t!("editor-select-advice"),
        Tool::Wand => t!("editor-wand-advice"),
    }
}
