//! What the maker can ask for, and by which key. The keys follow Tiled's.

use egui::{Key, KeyboardShortcut};

use crate::engine::edit::{Tool, Transform};
use crate::engine::map::Tile;
use crate::i18n::t;
use crate::ui::kit::board::Zoom;
use crate::ui::kit::keys::{Press, ctrl, ctrl_shift, plain, shift};
use crate::ui::kit::widgets::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Export,
    Playtest,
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

/// A menu's groups of commands.
pub(crate) type Menu = &'static [&'static [Command]];

pub(crate) const FILE_MENU: Menu = &[
    &[Command::New, Command::Open],
    &[Command::Save, Command::SaveAs, Command::Export],
    &[Command::Playtest],
];
pub(crate) const EDIT_MENU: Menu = &[
    &[Command::Undo, Command::Redo],
    &[Command::Cut, Command::Copy, Command::Paste, Command::Delete],
    &[Command::SelectAll, Command::Deselect],
    &[
        Command::Turn(Transform::FlipLeftRight),
        Command::Turn(Transform::FlipTopBottom),
        Command::Turn(Transform::RotateRight),
        Command::Turn(Transform::RotateLeft),
    ],
];
pub(crate) const MAP_MENU: Menu =
    &[&[Command::Resize, Command::Crop, Command::AddBorder], &[Command::Generate, Command::Join]];
pub(crate) const VIEW_MENU: Menu = &[
    &[
        Command::Zoom(Zoom::In),
        Command::Zoom(Zoom::Out),
        Command::Zoom(Zoom::Reset),
        Command::Zoom(Zoom::Fit),
    ],
    &[Command::Grid],
];
const TOOL_OPTIONS: Menu = &[&[
    Command::SmallerBrush,
    Command::LargerBrush,
    Command::Filled,
    Command::MirrorSides,
    Command::MirrorEnds,
]];

const TILE_KEYS: [Key; Tile::ALL.len()] = {
    use Key::{Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9};
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
};

impl Command {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let groups =
            [FILE_MENU, EDIT_MENU, MAP_MENU, VIEW_MENU, TOOL_OPTIONS].into_iter().flatten();
        let listed = groups.flat_map(|group| group.iter().copied());
        listed.chain(Tool::ALL.map(Self::Tool)).chain(Tile::ALL.map(Self::Tile))
    }

    pub(crate) fn of(press: Press) -> Option<Self> {
        let second_keys =
            [(ctrl_shift(Key::Z), Self::Redo), (plain(Key::Backspace), Self::Delete)].into_iter();
        let mut keys = Self::all().filter_map(|it| Some((it.key()?, it))).chain(second_keys);
        let (_, command) = keys.find(|(key, _)| press.is(*key))?;
        let repeats = matches!(
            command,
            Self::Undo | Self::Redo | Self::Zoom(_) | Self::SmallerBrush | Self::LargerBrush
        );
        (repeats || !press.repeat).then_some(command)
    }

    pub(crate) fn key(self) -> Option<KeyboardShortcut> {
        Some(match self {
            Self::New => ctrl(Key::N),
            Self::Open => ctrl(Key::O),
            Self::Save => ctrl(Key::S),
            Self::SaveAs => ctrl_shift(Key::S),
            Self::Export => ctrl(Key::E),
            Self::Playtest => plain(Key::F5),
            Self::Undo => ctrl(Key::Z),
            Self::Redo => ctrl(Key::Y),
            Self::Cut => ctrl(Key::X),
            Self::Copy => ctrl(Key::C),
            Self::Paste => ctrl(Key::V),
            Self::Delete => plain(Key::Delete),
            Self::SelectAll => ctrl(Key::A),
            Self::Deselect => ctrl_shift(Key::A),
            Self::Turn(Transform::FlipLeftRight) => plain(Key::X),
            Self::Turn(Transform::FlipTopBottom) => plain(Key::Y),
            Self::Turn(Transform::RotateRight) => plain(Key::Z),
            Self::Turn(Transform::RotateLeft) => shift(Key::Z),
            Self::Resize => ctrl(Key::R),
            Self::Crop | Self::AddBorder => return None,
            Self::Generate => plain(Key::G),
            Self::Join => plain(Key::J),
            Self::Zoom(zoom) => zoom.key(),
            Self::Grid => ctrl(Key::G),
            Self::MirrorSides => plain(Key::M),
            Self::MirrorEnds => shift(Key::M),
            Self::Tool(Tool::Brush) => plain(Key::B),
            Self::Tool(Tool::Eraser) => plain(Key::E),
            Self::Tool(Tool::Rectangle) => plain(Key::P),
            Self::Tool(Tool::Ellipse) => plain(Key::C),
            Self::Tool(Tool::Bucket) => plain(Key::F),
            Self::Tool(Tool::Picker) => plain(Key::I),
            Self::Tool(Tool::Select) => plain(Key::R),
            Self::Tool(Tool::Wand) => plain(Key::W),
            Self::Tile(tile) => plain(TILE_KEYS[tile as usize]),
            Self::SmallerBrush => plain(Key::OpenBracket),
            Self::LargerBrush => plain(Key::CloseBracket),
            Self::Filled => plain(Key::O),
        })
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::New => t!("editor-new"),
            Self::Open => t!("editor-open"),
            Self::Save => t!("save"),
            Self::SaveAs => t!("editor-save-as"),
            Self::Export => t!("editor-export"),
            Self::Playtest => t!("editor-playtest"),
            Self::Undo => t!("undo"),
            Self::Redo => t!("editor-redo"),
            Self::Cut => t!("editor-cut"),
            Self::Copy => t!("editor-copy"),
            Self::Paste => t!("editor-paste"),
            Self::Delete => t!("editor-delete"),
            Self::SelectAll => t!("editor-select-all"),
            Self::Deselect => t!("editor-deselect"),
            Self::Turn(Transform::FlipLeftRight) => t!("editor-flip-sides"),
            Self::Turn(Transform::FlipTopBottom) => t!("editor-flip-ends"),
            Self::Turn(Transform::RotateRight) => t!("editor-rotate-right"),
            Self::Turn(Transform::RotateLeft) => t!("editor-rotate-left"),
            Self::Resize => t!("editor-resize"),
            Self::Crop => t!("editor-crop"),
            Self::AddBorder => t!("editor-border"),
            Self::Generate => t!("editor-generate"),
            Self::Join => t!("editor-join"),
            Self::Zoom(Zoom::In) => t!("editor-zoom-in"),
            Self::Zoom(Zoom::Out) => t!("editor-zoom-out"),
            Self::Zoom(Zoom::Reset) => t!("editor-zoom-reset"),
            Self::Zoom(Zoom::Fit) => t!("zoom-fit"),
            Self::Grid => t!("editor-grid"),
            Self::MirrorSides => t!("editor-mirror-sides"),
            Self::MirrorEnds => t!("editor-mirror-ends"),
            Self::Tool(Tool::Brush) => t!("editor-brush"),
            Self::Tool(Tool::Eraser) => t!("editor-eraser"),
            Self::Tool(Tool::Rectangle) => t!("editor-rectangle"),
            Self::Tool(Tool::Ellipse) => t!("editor-ellipse"),
            Self::Tool(Tool::Bucket) => t!("editor-bucket"),
            Self::Tool(Tool::Picker) => t!("editor-picker"),
            Self::Tool(Tool::Select) => t!("editor-select"),
            Self::Tool(Tool::Wand) => t!("editor-wand"),
            Self::Tile(tile) => tile.to_string(),
            Self::SmallerBrush => t!("editor-smaller-brush"),
            Self::LargerBrush => t!("editor-larger-brush"),
            Self::Filled => t!("editor-filled"),
        }
    }

    pub(crate) fn button(self) -> Button {
        self.key().into_iter().fold(Button::new(self.label()), Button::key)
    }
}

/// How a tool is used, in a line.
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
