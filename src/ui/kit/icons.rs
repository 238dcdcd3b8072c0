//! Line icons on a 16×16 grid. They are painted because the font has few symbols.

use Part::{Dot, Line, Loop, Ring, Solid};
use egui::{Color32, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, vec2};

type Point = (f32, f32);

/// One shape of an icon. `Ring` and `Dot` hold a centre and a radius.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Line(&'static [Point]),
    Loop(&'static [Point]),
    /// A filled polygon, which must be convex.
    Solid(&'static [Point]),
    Ring(Point, f32),
    Dot(Point, f32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Icon(pub &'static [Part]);

impl Icon {
    pub(crate) const SIDE: f32 = 16.0;

    pub(crate) fn paint(self, painter: &Painter, rect: Rect, color: Color32) {
        let scale = rect.width() / Self::SIDE;
        let place = |(x, y): Point| rect.min + vec2(x, y) * scale;
        let path = |points: &[Point]| points.iter().copied().map(place).collect::<Vec<Pos2>>();
        let stroke = Stroke::new(1.5 * scale, color);
        painter.extend(self.0.iter().map(|part| match *part {
            Line(points) => Shape::line(path(points), stroke),
            Loop(points) => Shape::closed_line(path(points), stroke),
            Solid(points) => Shape::convex_polygon(path(points), color, Stroke::NONE),
            Ring(center, radius) => Shape::circle_stroke(place(center), radius * scale, stroke),
            Dot(center, radius) => Shape::circle_filled(place(center), radius * scale, color),
        }));
    }

    pub(crate) fn show(self, ui: &mut Ui, color: Color32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(Self::SIDE), Sense::hover());
        self.paint(ui.painter(), rect, color);
        response
    }
}

const SQUARE: &[Point] = &[(2., 2.), (14., 2.), (14., 14.), (2., 14.)];
const ROUND: Part = Ring((8., 8.), 6.5);

pub(crate) const PLAY: Icon = Icon(&[Solid(&[(4., 2.), (14., 8.), (4., 14.)])]);
pub(crate) const PAUSE: Icon = Icon(&[
    Solid(&[(3., 2.), (6.5, 2.), (6.5, 14.), (3., 14.)]),
    Solid(&[(9.5, 2.), (13., 2.), (13., 14.), (9.5, 14.)]),
]);
pub(crate) const STEP_BACK: Icon = Icon(&[Line(&[(10.5, 3.), (5.5, 8.), (10.5, 13.)])]);
pub(crate) const STEP_ON: Icon = Icon(&[Line(&[(5.5, 3.), (10.5, 8.), (5.5, 13.)])]);
pub(crate) const TO_START: Icon =
    Icon(&[Line(&[(3., 3.), (3., 13.)]), Solid(&[(13., 3.), (13., 13.), (5., 8.)])]);
pub(crate) const TO_END: Icon =
    Icon(&[Line(&[(13., 3.), (13., 13.)]), Solid(&[(3., 3.), (11., 8.), (3., 13.)])]);
pub(crate) const SLOWER: Icon = MINUS;
pub(crate) const FASTER: Icon = PLUS;
pub(crate) const RISING: Icon = Icon(&[Solid(&[(8., 5.), (13., 11.), (3., 11.)])]);
pub(crate) const FALLING: Icon = Icon(&[Solid(&[(3., 5.), (13., 5.), (8., 11.)])]);
const TRAY: Part = Line(&[(2., 10.), (2., 14.), (14., 14.), (14., 10.)]);
pub(crate) const IMPORT: Icon =
    Icon(&[TRAY, Line(&[(8., 2.), (8., 10.5)]), Line(&[(4.5, 7.), (8., 10.5), (11.5, 7.)])]);
pub(crate) const EXPORT: Icon =
    Icon(&[TRAY, Line(&[(8., 2.), (8., 10.5)]), Line(&[(4.5, 5.5), (8., 2.), (11.5, 5.5)])]);
pub(crate) const BIN: Icon = Icon(&[
    Line(&[(2., 4.), (14., 4.)]),
    Line(&[(6., 4.), (6., 1.5), (10., 1.5), (10., 4.)]),
    Line(&[(3.5, 4.), (4.5, 14.), (11.5, 14.), (12.5, 4.)]),
]);
pub(crate) const BACK: Icon =
    Icon(&[Line(&[(7., 3.), (2., 8.), (7., 13.)]), Line(&[(2., 8.), (14., 8.)])]);
pub(crate) const NEXT: Icon =
    Icon(&[Line(&[(9., 3.), (14., 8.), (9., 13.)]), Line(&[(2., 8.), (14., 8.)])]);
pub(crate) const UP: Icon =
    Icon(&[Line(&[(3., 7.), (8., 2.), (13., 7.)]), Line(&[(8., 2.), (8., 14.)])]);
pub(crate) const CLOSE: Icon =
    Icon(&[Line(&[(4., 4.), (12., 12.)]), Line(&[(12., 4.), (4., 12.)])]);
pub(crate) const TICK: Icon = Icon(&[Line(&[(2.5, 8.5), (6.5, 12.5), (13.5, 4.)])]);
pub(crate) const WARNING: Icon = Icon(&[
    Loop(&[(8., 2.), (14.5, 14.), (1.5, 14.)]),
    Line(&[(8., 6.), (8., 10.)]),
    Dot((8., 11.8), 0.9),
]);
pub(crate) const ERROR: Icon =
    Icon(&[ROUND, Line(&[(5.5, 5.5), (10.5, 10.5)]), Line(&[(10.5, 5.5), (5.5, 10.5)])]);
pub(crate) const HELP: Icon = Icon(&[
    ROUND,
    Line(&[(5.8, 6.4), (6.6, 4.7), (9., 4.5), (10.1, 6.2), (8., 8.2), (8., 9.6)]),
    Dot((8., 11.6), 0.9),
]);
pub(crate) const SETTINGS: Icon = Icon(&[
    Line(&[(1., 3.), (15., 3.)]),
    Line(&[(1., 8.), (15., 8.)]),
    Line(&[(1., 13.), (15., 13.)]),
    Dot((5., 3.), 2.),
    Dot((11., 8.), 2.),
    Dot((6., 13.), 2.),
]);
pub(crate) const FOLDER: Icon =
    Icon(&[Loop(&[(1.5, 3.), (6., 3.), (7.5, 5.), (14.5, 5.), (14.5, 13.), (1.5, 13.)])]);
pub(crate) const FILE: Icon =
    Icon(&[Loop(&[(3., 1.5), (9.5, 1.5), (13., 5.), (13., 14.5), (3., 14.5)])]);
pub(crate) const SAVE: Icon = Icon(&[
    Loop(&[(2., 2.), (11.5, 2.), (14., 4.5), (14., 14.), (2., 14.)]),
    Line(&[(5., 14.), (5., 9.), (11., 9.), (11., 14.)]),
    Line(&[(5., 2.), (5., 5.5), (10., 5.5)]),
]);
pub(crate) const UNDO: Icon = Icon(&[
    Line(&[(6., 2.), (2., 6.), (6., 10.)]),
    Line(&[(2., 6.), (10.5, 6.), (13.5, 8.), (13.5, 11.5), (10.5, 13.5), (7., 13.5)]),
]);
pub(crate) const REDO: Icon = Icon(&[
    Line(&[(10., 2.), (14., 6.), (10., 10.)]),
    Line(&[(14., 6.), (5.5, 6.), (2.5, 8.), (2.5, 11.5), (5.5, 13.5), (9., 13.5)]),
]);
pub(crate) const RETRY: Icon = Icon(&[
    Line(&[
        (13., 5.),
        (10.5, 2.8),
        (7., 2.4),
        (3.8, 4.2),
        (2.4, 8.),
        (3.8, 11.8),
        (7.5, 13.6),
        (11.2, 12.6),
        (13.4, 9.6),
    ]),
    Line(&[(13.5, 1.2), (13.5, 5.6), (9.2, 5.6)]),
]);
pub(crate) const DICE: Icon =
    Icon(&[Loop(SQUARE), Dot((5.2, 5.2), 1.2), Dot((8., 8.), 1.2), Dot((10.8, 10.8), 1.2)]);
pub(crate) const BULB: Icon = Icon(&[
    Ring((8., 6.), 4.5),
    Line(&[(6., 12.2), (10., 12.2)]),
    Line(&[(6.7, 14.6), (9.3, 14.6)]),
]);
pub(crate) const EYE: Icon = Icon(&[
    Loop(&[
        (1., 8.),
        (4., 4.5),
        (8., 3.4),
        (12., 4.5),
        (15., 8.),
        (12., 11.5),
        (8., 12.6),
        (4., 11.5),
    ]),
    Dot((8., 8.), 2.2),
]);
pub(crate) const FLAG: Icon =
    Icon(&[Line(&[(3., 1.5), (3., 15.)]), Solid(&[(3., 1.5), (14., 5.5), (3., 9.5)])]);
pub(crate) const GHOST: Icon = Icon(&[
    Loop(&[
        (3., 14.),
        (3., 6.),
        (5., 2.7),
        (8., 1.8),
        (11., 2.7),
        (13., 6.),
        (13., 14.),
        (10.5, 12.),
        (8., 14.),
        (5.5, 12.),
    ]),
    Dot((6.2, 6.8), 1.1),
    Dot((9.8, 6.8), 1.1),
]);
pub(crate) const TROPHY: Icon = Icon(&[
    Solid(&[(4., 2.), (12., 2.), (11.5, 7.), (8., 10.), (4.5, 7.)]),
    Line(&[(4., 3.5), (1.5, 3.5), (2., 6.), (5., 7.5)]),
    Line(&[(12., 3.5), (14.5, 3.5), (14., 6.), (11., 7.5)]),
    Line(&[(8., 9.), (8., 13.5)]),
    Line(&[(4.5, 13.7), (11.5, 13.7)]),
]);
pub(crate) const STAR: Icon = Icon(&[
    Solid(&[(8., 0.8), (11., 10.4), (5., 10.4)]),
    Solid(&[(0.5, 6.1), (10.4, 6.1), (12.7, 15.)]),
    Solid(&[(15.5, 6.1), (3.3, 15.), (5.6, 6.1)]),
]);
pub(crate) const GRID: Icon =
    Icon(&[Loop(SQUARE), Line(&[(8., 2.), (8., 14.)]), Line(&[(2., 8.), (14., 8.)])]);

pub(crate) const BRUSH: Icon = Icon(&[
    Loop(&[(2., 14.), (3., 10.), (11., 2.), (14., 5.), (6., 13.)]),
    Line(&[(9., 4.), (12., 7.)]),
]);
pub(crate) const ERASER: Icon = Icon(&[
    Loop(&[(1.5, 10.), (9.5, 2.), (14.5, 7.), (7.5, 14.), (5.5, 14.)]),
    Line(&[(5., 6.5), (10., 11.5)]),
    Line(&[(7., 14.), (14.5, 14.)]),
]);
pub(crate) const RECTANGLE: Icon = Icon(&[Loop(&[(1.5, 3.), (14.5, 3.), (14.5, 13.), (1.5, 13.)])]);
pub(crate) const ELLIPSE: Icon = Icon(&[ROUND]);
pub(crate) const BUCKET: Icon = Icon(&[
    Loop(&[(6.5, 2.), (12., 8.), (6.5, 13.5), (1., 8.)]),
    Solid(&[(1., 8.), (12., 8.), (6.5, 13.5)]),
    Dot((13.8, 12.6), 1.7),
]);
pub(crate) const PICKER: Icon = Icon(&[
    Line(&[(9., 4.5), (2.5, 11.), (2., 14.), (5., 13.5), (11.5, 7.)]),
    Line(&[(7.5, 3.), (13., 8.5)]),
    Dot((12.2, 3.8), 2.5),
]);
pub(crate) const SELECT: Icon = Icon(&[
    Line(&[(2., 6.), (2., 2.), (6., 2.)]),
    Line(&[(10., 2.), (14., 2.), (14., 6.)]),
    Line(&[(14., 10.), (14., 14.), (10., 14.)]),
    Line(&[(6., 14.), (2., 14.), (2., 10.)]),
]);
pub(crate) const WAND: Icon = Icon(&[
    Line(&[(2., 14.), (9., 7.)]),
    Line(&[(11.5, 1.), (11.5, 8.)]),
    Line(&[(8., 4.5), (15., 4.5)]),
    Dot((4.5, 3.5), 1.),
    Dot((13., 11.5), 1.),
]);
pub(crate) const MIRROR_SIDES: Icon = Icon(&[
    Line(&[(8., 1.), (8., 15.)]),
    Solid(&[(5.7, 4.), (5.7, 12.), (0.5, 8.)]),
    Solid(&[(10.3, 4.), (15.5, 8.), (10.3, 12.)]),
]);
pub(crate) const MIRROR_ENDS: Icon = Icon(&[
    Line(&[(1., 8.), (15., 8.)]),
    Solid(&[(4., 5.7), (8., 0.5), (12., 5.7)]),
    Solid(&[(4., 10.3), (12., 10.3), (8., 15.5)]),
]);
pub(crate) const MINUS: Icon = Icon(&[Line(&[(3., 8.), (13., 8.)])]);
pub(crate) const PLUS: Icon = Icon(&[Line(&[(3., 8.), (13., 8.)]), Line(&[(8., 3.), (8., 13.)])]);
pub(crate) const DOT: Icon = Icon(&[Dot((8., 8.), 2.5)]);

pub(crate) const BLADE: Icon = Icon(&[
    Solid(&[(1., 1.), (5., 1.8), (12., 9.), (9., 12.), (1.8, 5.)]),
    Line(&[(13.8, 7.8), (7.8, 13.8)]),
    Line(&[(11., 11.), (15., 15.)]),
]);
pub(crate) const CLAWS: Icon = Icon(&[
    Solid(&[(7., 1.), (4.5, 7.), (0.5, 12.), (2., 6.)]),
    Solid(&[(11.5, 1.), (9., 9.), (4., 15.), (6.5, 7.5)]),
    Solid(&[(15.5, 4.), (13.8, 10.), (9., 15.), (11.4, 9.)]),
]);
pub(crate) const HAMMER: Icon = Icon(&[
    Solid(&[(0.5, 7.), (7., 0.5), (11.5, 5.), (5., 11.5)]),
    Solid(&[(7., 8.6), (8.6, 7.), (15.4, 13.8), (13.8, 15.4)]),
]);
pub(crate) const HOURGLASS: Icon =
    Icon(&[Loop(&[(3., 1.5), (13., 1.5), (8., 8.)]), Solid(&[(8., 7.), (14., 15.), (2., 15.)])]);
pub(crate) const SHIELD: Icon =
    Icon(&[Solid(&[(8., 0.5), (14.5, 3.), (13.5, 10.), (8., 15.5), (2.5, 10.), (1.5, 3.)])]);
pub(crate) const DOME: Icon = Icon(&[ROUND, Dot((8., 8.), 3.)]);
pub(crate) const HEART: Icon = Icon(&[
    Dot((4.8, 5.5), 3.8),
    Dot((11.2, 5.5), 3.8),
    Solid(&[(1.8, 7.8), (8., 5.), (14.2, 7.8), (8., 14.8)]),
]);
pub(crate) const DROP: Icon =
    Icon(&[Dot((8., 10.4), 4.8), Solid(&[(8., 0.5), (12.2, 8.), (3.8, 8.)])]);
pub(crate) const BOLT: Icon = Icon(&[
    Solid(&[(10., 0.5), (9., 9.), (2.5, 9.)]),
    Solid(&[(7., 6.5), (13.5, 6.5), (6., 15.5)]),
]);
pub(crate) const STRONGER: Icon =
    Icon(&[Line(&[(3., 8.), (8., 3.), (13., 8.)]), Line(&[(3., 13.), (8., 8.), (13., 13.)])]);
pub(crate) const WEAKER: Icon =
    Icon(&[Line(&[(3., 3.), (8., 8.), (13., 3.)]), Line(&[(3., 8.), (8., 13.), (13., 8.)])]);
pub(crate) const SPEAKER: Icon = Icon(&[
    LOUDSPEAKER,
    Line(&[(10.5, 6.), (11.3, 8.), (10.5, 10.)]),
    Line(&[(12.8, 3.8), (14.5, 8.), (12.8, 12.2)]),
]);
pub(crate) const MUTED: Icon =
    Icon(&[LOUDSPEAKER, Line(&[(10.5, 6.), (14.5, 10.)]), Line(&[(14.5, 6.), (10.5, 10.)])]);
const LOUDSPEAKER: Part =
    Loop(&[(1.5, 6.), (4., 6.), (8., 2.8), (8., 13.2), (4., 10.), (1.5, 10.)]);
