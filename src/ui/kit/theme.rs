//! The look of the whole app: a palette in dark and light, a spacing scale and three text sizes.

use std::sync::LazyLock;

use egui::{
    Color32, Context, CornerRadius, FontId, Frame, Id, Margin, Shadow, Stroke, Style, TextStyle,
    Theme, Ui, vec2,
};

use crate::engine::map::{Piece, PuzzlePiece, RpgMarker, Severity, Terrain, Tile, TileKind};
use crate::engine::pack::Look;

pub(crate) const GAP_SMALL: f32 = 4.0;
pub(crate) const GAP: f32 = 8.0;
pub(crate) const GAP_LARGE: f32 = 16.0;
pub(crate) const RADIUS: u8 = 6;
pub(crate) const CONTROL_HEIGHT: f32 = 28.0;

pub(crate) const TEXT_SMALL: f32 = 12.5;
pub(crate) const TEXT_BODY: f32 = 14.5;
pub(crate) const TEXT_TITLE: f32 = 21.0;

/// The colours of a theme.
#[derive(Debug, PartialEq)]
pub(crate) struct Palette {
    /// The colour behind boards and cards.
    pub backdrop: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    /// The fill of primary and selected buttons, whose text has the colour `on_accent`.
    pub accent_fill: Color32,
    pub on_accent: Color32,
    pub blue: Color32,
    pub yellow: Color32,
    pub green: Color32,
    pub red: Color32,
    pub orange: Color32,
    pub floor: Color32,
    pub wall: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const DARK: Palette = Palette {
    backdrop: rgb(0x101119),
    panel: rgb(0x1b1d2b),
    card: rgb(0x24273a),
    control: rgb(0x31354f),
    line: rgb(0x3a3e5c),
    text: rgb(0xf0f1fa),
    muted: rgb(0xaeb2cf),
    accent: rgb(0xb3a7ff),
    accent_fill: rgb(0x6753e0),
    on_accent: rgb(0xffffff),
    blue: rgb(0x62aeff),
    yellow: rgb(0xffd34d),
    green: rgb(0x66d67e),
    red: rgb(0xff7474),
    orange: rgb(0xffa657),
    floor: rgb(0x1a1c2a),
    wall: rgb(0x565b8a),
};

const LIGHT: Palette = Palette {
    backdrop: rgb(0xe7e2d6),
    panel: rgb(0xf6f3eb),
    card: rgb(0xfffefb),
    control: rgb(0xe6e1ee),
    line: rgb(0xcfc9bd),
    text: rgb(0x17152a),
    muted: rgb(0x504c66),
    accent: rgb(0x4d38c4),
    accent_fill: rgb(0x5b46d6),
    on_accent: rgb(0xffffff),
    blue: rgb(0x1660c4),
    yellow: rgb(0x946600),
    green: rgb(0x17752f),
    red: rgb(0xc22630),
    orange: rgb(0xad5200),
    floor: rgb(0xfbf8ef),
    wall: rgb(0x8d89b3),
};

impl Palette {
    /// A palette for code that must pass one, but does not draw with the colours that it gets back.
    pub(crate) const PLAIN: &Self = &DARK;

    pub(crate) fn of(ctx: &Context) -> &'static Self {
        Self::for_theme(ctx.theme())
    }

    fn for_theme(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
        }
    }

    /// Returns the current theme's palette, with the walls and the floor of a level's look.
    pub(crate) fn of_look(ctx: &Context, look: Look) -> &'static Self {
        static PALETTES: LazyLock<[[Palette; 2]; Look::ALL.len()]> = LazyLock::new(|| {
            Look::ALL.map(|look| {
                let [[dark_wall, dark_floor], [wall, floor]] = terrain_colors(look);
                [
                    Palette { wall: dark_wall, floor: dark_floor, ..DARK },
                    Palette { wall, floor, ..LIGHT },
                ]
            })
        });
        &PALETTES[look as usize][usize::from(ctx.theme() == Theme::Light)]
    }

    /// Returns the colour that stands for a tile where there is no room for its picture.
    pub(crate) fn tile(&self, tile: Tile) -> Color32 {
        match tile.kind() {
            TileKind::Terrain(Terrain::Wall) => self.wall,
            TileKind::Terrain(Terrain::Floor) => self.floor,
            TileKind::Piece(Piece::Potter) => self.blue,
            TileKind::Piece(Piece::Gnome) => self.green,
            TileKind::Piece(Piece::Traal) => self.red,
            TileKind::Piece(Piece::Gem) => self.yellow,
            TileKind::Piece(Piece::Parchment) => self.text,
            TileKind::RpgMarker(RpgMarker::Market) => self.orange,
            TileKind::RpgMarker(RpgMarker::Battle) => self.accent,
            TileKind::RpgMarker(RpgMarker::Shrine) => self.blue,
            TileKind::RpgMarker(RpgMarker::Event) => self.yellow.lerp_to_gamma(self.text, 0.5),
            TileKind::PuzzlePiece(piece) => match piece {
                PuzzlePiece::Ogre => self.orange,
                PuzzlePiece::Spikes => self.red.lerp_to_gamma(self.text, 0.5),
                PuzzlePiece::Pit => self.muted,
                PuzzlePiece::ArrowUp
                | PuzzlePiece::ArrowLeft
                | PuzzlePiece::ArrowRight
                | PuzzlePiece::ArrowDown => self.blue.lerp_to_gamma(self.muted, 0.6),
                PuzzlePiece::Key | PuzzlePiece::Door => self.orange.lerp_to_gamma(self.text, 0.5),
                PuzzlePiece::Lever | PuzzlePiece::ShutGate | PuzzlePiece::OpenGate => self.accent,
            },
        }
    }

    pub(crate) fn severity(&self, severity: Severity) -> Color32 {
        match severity {
            Severity::Error => self.red,
            Severity::Warning => self.orange,
        }
    }

    /// Returns the colour of a card, mixed with a little of `color`.
    pub(crate) fn tinted(&self, color: Color32) -> Color32 {
        self.card.lerp_to_gamma(color, 0.18)
    }
}

/// Returns the colours of a look's walls and floor, in the dark theme and in the light one.
fn terrain_colors(look: Look) -> [[Color32; 2]; 2] {
    let colors = match look {
        Look::Dungeon => return [[DARK.wall, DARK.floor], [LIGHT.wall, LIGHT.floor]],
        Look::Garden => [[0x35693f, 0x16211a], [0x6aa56c, 0xf4f9e8]],
        Look::Desert => [[0x9c8150, 0x282117], [0xd2b072, 0xfdf6e0]],
        Look::Ice => [[0x6597b5, 0x14202c], [0x93c2de, 0xf5fbff]],
        Look::Ember => [[0x843c35, 0x221517], [0xbe7364, 0xfdf1e8]],
        Look::Cave => [[0x62544b, 0x1e1b1b], [0x9b8b7f, 0xf5f0e8]],
        Look::Timber => [[0x7d5734, 0x211a15], [0xbb8f5e, 0xfcf4e5]],
        Look::Harbour => [[0x356f78, 0x111e28], [0x65a5ab, 0xeef9f8]],
    };
    colors.map(|theme| theme.map(rgb))
}

/// The settings that any widget may need. They are kept in egui's context, so that they don't have
/// to be passed down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DisplayOptions {
    pub reduced_motion: bool,
    /// Whether boards show letters, as the terminal games did, instead of sprites.
    pub classic: bool,
    pub system_dialogs: bool,
}

impl DisplayOptions {
    pub(crate) fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub(crate) fn apply(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        ctx.all_styles_mut(|style| {
            style.animation_time = if self.reduced_motion { 0.0 } else { 0.1 }
        });
    }
}

/// Sets up the fonts and the styles of both themes. Call it once, at the start.
pub(crate) fn install(ctx: &Context) {
    // The text font has no arrows, and egui's monospace font does.
    let mut fonts = egui::FontDefinitions::default();
    fonts.families.entry(egui::FontFamily::Proportional).or_default().push("Hack".into());
    ctx.set_fonts(fonts);
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| restyle(style, Palette::for_theme(theme)));
    }
    // Ctrl with plus or minus zooms the board; the whole window's scale is a setting.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(TEXT_SMALL)),
        (TextStyle::Body, FontId::proportional(TEXT_BODY)),
        (TextStyle::Button, FontId::proportional(TEXT_BODY)),
        (TextStyle::Monospace, FontId::monospace(TEXT_SMALL)),
        (TextStyle::Heading, FontId::proportional(TEXT_TITLE)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, 6.0);
    spacing.button_padding = vec2(10.0, GAP_SMALL);
    spacing.interact_size = vec2(44.0, CONTROL_HEIGHT);
    spacing.tooltip_width = 340.0;
    spacing.icon_width = 17.0;
    spacing.scroll = egui::style::ScrollStyle {
        foreground_color: true,
        dormant_background_opacity: 0.0,
        active_background_opacity: 0.0,
        dormant_handle_opacity: 0.3,
        active_handle_opacity: 0.4,
        ..egui::style::ScrollStyle::thin()
    };

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = CornerRadius::same(2 * RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(70) };
    visuals.faint_bg_color = palette.card;
    visuals.extreme_bg_color = palette.floor;
    visuals.weak_text_color = Some(palette.muted);
    visuals.hyperlink_color = palette.accent;
    visuals.warn_fg_color = palette.orange;
    visuals.error_fg_color = palette.red;
    visuals.selection.bg_fill = palette.control.lerp_to_gamma(palette.accent_fill, 0.45);
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);

    let lit = palette.control.lerp_to_gamma(palette.accent, 0.2);
    let widgets = &mut visuals.widgets;
    for (widget, fill, border) in [
        (&mut widgets.noninteractive, palette.panel, palette.line),
        (&mut widgets.inactive, palette.control, palette.line),
        (&mut widgets.hovered, lit, palette.line),
        (&mut widgets.active, lit, palette.accent),
        (&mut widgets.open, lit, palette.line),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, border);
        widget.fg_stroke = Stroke::new(1.5, palette.text);
        widget.corner_radius = CornerRadius::same(RADIUS);
        widget.expansion = 0.0;
    }
}

/// Returns the frame for toolbars, status bars and side panels.
pub(crate) fn bar(ui: &Ui) -> Frame {
    Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin::symmetric(12, 6))
}

/// Returns the frame for a tab's central panel, when that holds cards.
pub(crate) fn page(ui: &Ui) -> Frame {
    Frame::new().fill(Palette::of(ui).backdrop).inner_margin(GAP_LARGE)
}

pub(crate) fn card(ui: &Ui) -> Frame {
    let palette = Palette::of(ui);
    Frame::new()
        .fill(palette.card)
        .stroke((1.0, palette.line))
        .corner_radius(RADIUS + 2)
        .inner_margin(12)
}
