//! The one board widget: it draws, zooms and pans a map for the editor and both games.

mod camera;
mod cell_images;
mod motion;
mod terrain;
mod thumbnail;

use camera::{Camera, MAX_FIT_ZOOM, NATURAL_ZOOM};
pub(crate) use camera::{Projection, extent, middle};
use cell_images::CellStyle;
use egui::{
    Align2, Color32, FontId, Key, KeyboardShortcut, Painter, PointerButton, Pos2, Rect, Response,
    Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
};
pub(crate) use motion::{Effects, Glide, progress};
use terrain::{NEAR_PIXELS, TerrainPainter};
pub(crate) use terrain::{SHARP_WHEN_ENLARGED, WHOLE_TEXTURE};
pub(crate) use thumbnail::Thumbnail;

use super::keys::{self, Press};
use super::sprites::{Sprite, land, pieces};
use super::theme::{DisplayOptions, Palette};
use crate::engine::map::{Area, Cell, Map, Tile};
use crate::engine::pack::Look;
use crate::i18n::t;

pub(crate) const ZOOM_FIT: KeyboardShortcut = keys::ctrl(Key::Slash);

/// If fitting the whole map would take a smaller zoom than this, a game's board follows the player
/// instead.
const LEAST_PLAYABLE_ZOOM: f32 = 10.0;
const FOLLOWING_ZOOM: f32 = 24.0;
const LEAST_PIECE_SIDE: f32 = 16.0;

/// A command that changes a board's zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zoom {
    In,
    Out,
    Reset,
    Fit,
}

impl Zoom {
    pub(crate) fn of(press: Press) -> Option<Self> {
        [Self::In, Self::Out, Self::Reset, Self::Fit].into_iter().find(|zoom| press.is(zoom.key()))
    }

    pub(crate) fn key(self) -> KeyboardShortcut {
        match self {
            Self::In => keys::ctrl(Key::Plus),
            Self::Out => keys::ctrl(Key::Minus),
            Self::Reset => keys::ctrl(Key::Num0),
            Self::Fit => ZOOM_FIT,
        }
    }
}

/// How a screen wants its board to look and behave in this frame.
#[derive(Clone, Copy, Default)]
pub(crate) struct BoardOptions {
    pub look: Look,
    pub grid: bool,
    /// The player's place in map coordinates. The view follows when it moves.
    pub follow: Option<Pos2>,
    /// Whether dragging with the main button pans, as dragging with the middle button always does.
    pub drag_pans: bool,
    /// Whether markers are drawn as the sites of an RPG floor, rather than as the chase's pieces.
    pub is_floor: bool,
}

/// The state of a board between frames: its camera, and the cached picture of one map. Make a new
/// board for another map, or call [`Board::redraw`] for the cells that changed.
#[derive(Default)]
pub(crate) struct Board {
    /// The camera once the user has zoomed or panned. While it is `None`, the board fits the map or
    /// follows the player.
    user_camera: Option<Camera>,
    last_frame: Option<BoardFrame>,
    /// The value of [`BoardOptions::follow`] in the last frame.
    followed: Option<Pos2>,
    terrain: TerrainPainter,
    /// The look of the last frame.
    look: Look,
    /// The largest zoom at which a small map is fitted, if that is not [`MAX_FIT_ZOOM`].
    largest_fit: Option<f32>,
}

/// What the board showed in a frame. Zoom commands between frames start from it.
#[derive(Clone, Copy)]
struct BoardFrame {
    camera: Camera,
    /// The camera that would have shown the whole map.
    whole_map: Camera,
    /// The pointer's offset from the middle of the board.
    anchor: Vec2,
}

impl Board {
    /// Makes a board that enlarges a small map further than usual, up to `zoom` points a cell.
    pub(crate) fn fitting_up_to(zoom: f32) -> Self {
        Self { largest_fit: Some(zoom), ..Self::default() }
    }

    /// Drops the cached picture of the cells that changed, so that the next frame draws them anew.
    pub(crate) fn redraw(&mut self, changed: Area) {
        self.terrain.invalidate(changed);
    }

    pub(crate) fn zoom(&mut self, zoom: Zoom) {
        let Some(BoardFrame { camera, whole_map, anchor }) = self.last_frame else { return };
        let mut camera = self.user_camera.unwrap_or(camera);
        match zoom {
            Zoom::In => camera.zoom_by(std::f32::consts::SQRT_2, anchor),
            Zoom::Out => camera.zoom_by(std::f32::consts::FRAC_1_SQRT_2, anchor),
            Zoom::Reset => camera.zoom_by(NATURAL_ZOOM / camera.zoom, anchor),
            Zoom::Fit => camera = whole_map,
        }
        let stays_fitted = zoom == Zoom::Fit && self.followed.is_none();
        self.user_camera = (!stays_fitted).then_some(camera);
    }

    pub(crate) fn zoom_percent(&self) -> f32 {
        self.last_frame.map_or(100.0, |last_frame| 100.0 * last_frame.camera.zoom / NATURAL_ZOOM)
    }

    pub(crate) fn center_on(&mut self, center: Pos2) {
        self.user_camera = self.last_frame.map(|last_frame| Camera { center, ..last_frame.camera });
    }

    /// Centres the view on a cell, at a zoom where it can be seen well. It does nothing if the
    /// whole map is fitted at such a zoom already.
    pub(crate) fn reveal(&mut self, cell: Cell) {
        let zoom = self.last_frame.map_or(0.0, |last_frame| last_frame.camera.zoom);
        if self.user_camera.is_some() || zoom < LEAST_PLAYABLE_ZOOM {
            self.user_camera =
                Some(Camera { center: middle(cell), zoom: zoom.max(FOLLOWING_ZOOM) });
        }
    }

    /// Lists the map's markers in and near the view. It is empty while [`BoardView::is_far_out`].
    pub(crate) fn markers(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.terrain.markers()
    }

    /// Paints the whole map into `rect`, from a texture with one pixel for each cell.
    pub(crate) fn paint_overview(&mut self, painter: &Painter, map: &Map, rect: Rect) {
        self.terrain.paint_overview(painter, map, rect, Palette::of_look(painter.ctx(), self.look));
    }

    /// Fills the available space with the map's walls and floor. Draw the pieces on the result.
    pub(crate) fn show(&mut self, ui: &mut Ui, map: &Map, options: BoardOptions) -> BoardView {
        // It takes no focus: keys reach a tab through `keys::presses` while no widget has it.
        let (response, painter) =
            ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("board")));
        let camera = self.update_camera(&response, map, options);
        let projection = camera.project(response.rect, ui.pixels_per_point());
        let on_screen = Area::between(
            projection.cell_at(response.rect.min),
            projection.cell_at(response.rect.max),
        );
        let visible = on_screen.intersection(Area::of(map.size()));

        self.look = options.look;
        let palette = Palette::of_look(ui, self.look);
        painter.rect_filled(response.rect, 0, palette.backdrop);
        if let Some(visible) = visible {
            let side = (projection.cell_side * ui.pixels_per_point()).round() as usize;
            let style = CellStyle {
                side,
                palette,
                look: self.look,
                classic: DisplayOptions::of(ui).classic,
                grid: options.grid,
            };
            self.terrain.paint(&painter, map, projection, visible, style);
        }
        BoardView { response, painter, projection, visible, palette, is_floor: options.is_floor }
    }

    /// Works out this frame's camera: it fits the map or follows the player, and then applies the
    /// user's scrolling, pinching and dragging.
    fn update_camera(&mut self, response: &Response, map: &Map, options: BoardOptions) -> Camera {
        let screen = response.rect;
        let whole_map =
            Camera::fitting(map.size(), screen, self.largest_fit.unwrap_or(MAX_FIT_ZOOM));
        let too_small_to_play = options.follow.is_some() && whole_map.zoom < LEAST_PLAYABLE_ZOOM;
        let automatic = match self.last_frame {
            _ if !too_small_to_play => whole_map,
            Some(last_frame) => Camera { zoom: FOLLOWING_ZOOM, ..last_frame.camera },
            None => Camera { zoom: FOLLOWING_ZOOM, center: options.follow.unwrap_or_default() },
        };
        let mut camera = self.user_camera.unwrap_or(automatic);
        if let Some(place) = options.follow
            && (self.followed != Some(place) || (self.user_camera.is_none() && too_small_to_play))
        {
            camera.follow(place, map.size(), screen);
        }
        self.followed = options.follow;

        let untouched = camera;
        let anchor = response.hover_pos().map_or(Vec2::ZERO, |pointer| pointer - screen.center());
        if response.hovered() {
            let (scroll, pinch) =
                response.ctx.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
            camera.center -= scroll / camera.zoom;
            if pinch != 1.0 {
                camera.zoom_by(pinch, anchor);
            }
        }
        if response.dragged_by(PointerButton::Middle)
            || (options.drag_pans && response.dragged_by(PointerButton::Primary))
        {
            camera.center -= response.drag_delta() / camera.zoom;
            response.ctx.set_cursor_icon(egui::CursorIcon::Grabbing);
        }
        camera.center = camera.center.clamp(Pos2::ZERO, extent(map.size()).to_pos2());
        if self.user_camera.is_some() || camera != untouched {
            self.user_camera = Some(camera);
        }
        self.last_frame = Some(BoardFrame { camera, whole_map, anchor });
        camera
    }
}

/// Something that stands on a board: its sprite, and its letter on the classic board.
#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub sprite: Sprite,
    pub letter: char,
    pub color: Color32,
}

impl Figure {
    pub(crate) fn of(tile: Tile, palette: &Palette) -> Self {
        Self { sprite: pieces::of(tile), letter: tile.symbol(), color: palette.tile(tile) }
    }
}

/// One frame of a board. Screens draw their pieces on it, and ask it where the pointer is.
pub(crate) struct BoardView {
    pub response: Response,
    pub painter: Painter,
    pub projection: Projection,
    /// The map's cells that are on screen.
    pub visible: Option<Area>,
    /// The theme's palette, with the walls and the floor of the board's look.
    pub palette: &'static Palette,
    is_floor: bool,
}

impl BoardView {
    /// Returns the cell under the pointer. It may lie outside the map.
    pub(crate) fn hovered_cell(&self) -> Option<Cell> {
        self.response.hover_pos().map(|pointer| self.projection.cell_at(pointer))
    }

    /// Whether the board is zoomed so far out that cells are plain colours, and `Board::markers` is
    /// empty.
    pub(crate) fn is_far_out(&self) -> bool {
        (self.projection.cell_side * self.painter.pixels_per_point()).round() < NEAR_PIXELS as f32
    }

    /// Returns the size of a piece in points. Pieces stay recognisable when the cells get small.
    pub(crate) fn piece_side(&self) -> f32 {
        self.projection.cell_side.max(LEAST_PIECE_SIDE)
    }

    /// Draws a piece with its middle at `place`, in map coordinates.
    pub(crate) fn piece(&self, piece: Figure, place: Pos2, opacity: f32) {
        let size = Vec2::splat(self.piece_side());
        self.piece_in(
            piece,
            Rect::from_center_size(self.projection.to_screen(place), size),
            opacity,
        );
    }

    /// Draws a piece so that it fills a rectangle of the screen.
    pub(crate) fn piece_in(&self, piece: Figure, rect: Rect, opacity: f32) {
        if !self.painter.clip_rect().intersects(rect) {
            return;
        }
        if DisplayOptions::of(self.painter.ctx()).classic {
            let (font, color) = (
                FontId::monospace(rect.height().round().max(1.0)),
                piece.color.gamma_multiply(opacity),
            );
            self.painter.text(rect.center(), Align2::CENTER_CENTER, piece.letter, font, color);
        } else {
            piece.sprite.paint_tinted(&self.painter, rect, Color32::WHITE.gamma_multiply(opacity));
        }
    }

    /// Draws a tile's sprite with its middle at `place`, in map coordinates.
    pub(crate) fn tile(&self, tile: Tile, place: Pos2, opacity: f32) {
        let piece = Figure::of(tile, Palette::of(self.painter.ctx()));
        let sprite = if self.is_floor { land::of(tile) } else { piece.sprite };
        if tile.is_puzzle_piece() && !tile.is_placed_singly() {
            // These may lie side by side, so they must not be larger than their cells.
            let size = Vec2::splat(self.projection.cell_side);
            return self.piece_in(
                piece,
                Rect::from_center_size(self.projection.to_screen(place), size),
                opacity,
            );
        }
        self.piece(Figure { sprite, ..piece }, place, opacity);
    }

    /// Fills a cell with a colour, which is usually translucent.
    pub(crate) fn fill_cell(&self, cell: Cell, color: Color32) {
        self.painter.rect_filled(self.projection.rect_of(cell), 0, color);
    }

    pub(crate) fn outline(&self, cell: Cell, color: Color32) {
        let rect = self.projection.rect_of(cell);
        let rect = rect.union(Rect::from_center_size(rect.center(), Vec2::splat(8.0)));
        self.painter.rect_stroke(rect, rect.width() * 0.2, (2.0, color), StrokeKind::Middle);
    }
}
