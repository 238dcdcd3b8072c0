//! What the proof panel draws over the map: the deal's pieces, the winning route, the last
//! playtest, and the cells that make a deal unwinnable or change nothing.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

use super::ProofOverlays;
use super::analysis::AnalysedDeal;
use super::playtest::Shortcut;
use crate::engine::chase::solver::{Rating, SolverVerdict};
use crate::engine::chase::{Chase, Move};
use crate::engine::map::{Cell, Piece};
use crate::ui::kit::board::{BoardView, middle};
use crate::ui::kit::theme::Palette;
use crate::ui::scene::chase::ChaseScene;

/// Dealt pieces are fainter than those that the map pins.
const DEALT_OPACITY: f32 = 0.55;
/// A path is drawn this many cells to the right of its direction, so that a way there and back
/// shows as two lines.
const PATH_OFFSET: f32 = 0.14;
/// The turns just ahead of Potter stand out from the rest of the route.
const TURNS_AHEAD: usize = 12;

pub(crate) fn paint(
    view: &BoardView,
    deal: &AnalysedDeal,
    overlays: ProofOverlays,
    turn: usize,
    scene: &mut ChaseScene,
) {
    let palette = view.palette;
    let shows_route = overlays.route && !overlays.what_if && deal.is_winnable();
    if shows_route {
        // The map's markers are painted over, since the pieces are drawn where they stand at this
        // turn.
        let spawns = deal.start().spawns().markers().map(|(cell, _)| cell);
        let puzzle_pieces = deal.start().map().puzzle_pieces().map(|(cell, _)| cell);
        spawns.chain(puzzle_pieces).for_each(|cell| view.fill_cell(cell, palette.floor));
    }
    if let Some(rating) = deal.rating.as_ref().filter(|_| overlays.catches) {
        catches(view, rating, palette.red);
    }
    let is_dealt = |(cell, piece): &(Cell, Piece)| deal.start().map().get(*cell) != piece.tile();
    let ring = |cell| {
        dealt_ring(&view.painter, view.projection.to_screen(middle(cell)), view.piece_side() * 0.55)
    };
    if shows_route {
        deal.start().spawns().markers().filter(is_dealt).for_each(|(cell, _)| ring(cell));
        route(view, &deal.turns, turn, palette.blue);
        return scene.paint(view, &deal.turns[turn]);
    }

    let blamed =
        if let SolverVerdict::Unwinnable(reason) = &deal.verdict { reason.cells() } else { &[] };
    for (cell, piece) in deal.start().spawns().markers().filter(is_dealt) {
        if overlays.shows_pieces() || blamed.contains(&cell) {
            view.tile(piece.tile(), middle(cell), DEALT_OPACITY);
            ring(cell);
        }
    }
    for cell in deal.insight.iter().flat_map(|it| &it.needless).filter(|_| !overlays.what_if) {
        view.outline(*cell, palette.accent);
    }
    for cell in blamed {
        let (center, radius) = (view.projection.to_screen(middle(*cell)), view.piece_side() * 0.75);
        view.painter.circle(center, radius, palette.red.gamma_multiply(0.15), (2.5, palette.red));
    }
}

/// Draws a disc on each cell where simulated players were caught, larger for more catches.
fn catches(view: &BoardView, rating: &Rating, color: Color32) {
    let most = rating.catches.values().copied().max().unwrap_or(1);
    for (cell, count) in &rating.catches {
        let radius = view.piece_side() * (0.12 + 0.45 * (*count as f32 / most as f32).sqrt());
        view.painter.circle(
            view.projection.to_screen(middle(*cell)),
            radius,
            color.gamma_multiply(0.45),
            (1.0, color),
        );
    }
}

/// Draws Potter's path in the last playtest, and outlines the cell where it ended. If there is a
/// shortcut, it draws that too, with a ring where the two part.
pub(super) fn playtest(view: &BoardView, cells: &[Cell], shortcut: Option<Shortcut>) {
    let palette = view.palette;
    path(view, cells.iter().copied(), palette.yellow, if shortcut.is_some() { 1.8 } else { 1.0 });
    cells.last().into_iter().for_each(|end| view.outline(*end, palette.yellow));
    if let Some(Shortcut { shorter, shared_turns, .. }) = shortcut {
        path(view, cells_of(cells[0], &shorter.moves).skip(shared_turns), palette.blue, 0.9);
        let center = view.projection.to_screen(middle(cells[shared_turns]));
        view.painter.circle_stroke(center, view.piece_side() * 0.6, (3.0, palette.text));
    }
}

/// Lists the cell on which Potter starts, and his cell after each move.
pub(super) fn cells_of(start: Cell, moves: &[Move]) -> impl Iterator<Item = Cell> {
    let later = moves.iter().scan(start, |cell, action| {
        *cell = action.destination(*cell);
        Some(*cell)
    });
    std::iter::once(start).chain(later)
}

/// Draws the dashed ring that tells a piece of this deal from one that the map pins.
pub(super) fn dealt_ring(painter: &Painter, center: Pos2, radius: f32) {
    let stroke = Stroke::new(1.2, Palette::of(painter.ctx()).muted);
    let point =
        |part: u8| center + Vec2::angled(f32::from(part) * std::f32::consts::TAU / 20.0) * radius;
    painter.extend(
        (0..10).map(|dash| Shape::line_segment([point(2 * dash), point(2 * dash + 1)], stroke)),
    );
}

fn route(view: &BoardView, turns: &[Chase], turn: usize, color: Color32) {
    let ahead = &turns[turn..turns.len().min(turn + TURNS_AHEAD + 1)];
    for (part, opacity) in [(turns, 0.5), (ahead, 1.0)] {
        path(
            view,
            part.iter().map(|game| game.position().potter),
            color.gamma_multiply(opacity),
            1.0,
        );
    }
}

/// Draws a line through the cells, which is `thickness` times as thick as the usual one.
pub(super) fn path(
    view: &BoardView,
    cells: impl Iterator<Item = Cell>,
    color: Color32,
    thickness: f32,
) {
    let width = thickness * (view.projection.cell_side * 0.1).clamp(1.5, 4.0);
    let points = offset_corners(cells).into_iter().map(|place| view.projection.to_screen(place));
    view.painter.add(Shape::line(points.collect(), (width, color)));
}

/// Returns the corners of a path in map coordinates, shifted to the right of its direction.
fn offset_corners(cells: impl Iterator<Item = Cell>) -> Vec<Pos2> {
    let mut places: Vec<Pos2> = cells.map(middle).collect();
    places.dedup();
    let mut corners = Vec::new();
    let mut heading = Vec2::ZERO;
    let right_of = |heading: Vec2| -heading.rot90() * PATH_OFFSET;
    for (index, place) in places.iter().enumerate() {
        let onward = places.get(index + 1).map_or(Vec2::ZERO, |next| *next - *place);
        if onward == -heading {
            corners.extend([*place + right_of(heading), *place + right_of(onward)]);
        } else if onward != heading {
            corners.push(*place + right_of(heading) + right_of(onward));
        }
        heading = onward;
    }
    corners
}
