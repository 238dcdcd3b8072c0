//! A battle as a picture: heroes at the left, monsters at the right, and the blows between them.

mod backdrop;
mod badges;
mod fighter_cards;
mod fighters;
mod forecast;
mod playback;

use egui::{Align2, Color32, Context, FontId, Pos2, Rect, RichText, Sense, Ui, Vec2, pos2, vec2};
pub(crate) use forecast::PlannedAction;
use forecast::RoundForecast;
use playback::Playback;
pub(crate) use playback::schedule;

use super::{intents, names, words};
use crate::engine::rpg::{BattleSnapshot, Fighter, Form, Item, MonsterId, Rpg, RpgEvent, Scenario};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::board;
use crate::ui::kit::sound::{self, SoundRequest};
use crate::ui::kit::theme::{DisplayOptions, GAP, Palette, TEXT_TITLE};

const POPUP_SECONDS: f64 = 1.1;
const HEADING_HEIGHT: f32 = 26.0;

/// The fighter under the pointer.
#[derive(Clone, Copy)]
pub(crate) struct HoveredFighter {
    pub fighter: Fighter,
    pub is_clicked: bool,
}

/// A figure or word that rises from a fighter.
struct Popup {
    over: Fighter,
    text: String,
    color: Color32,
    start: f64,
    /// Its row, which keeps several popups over one fighter apart.
    row: f32,
}

/// The picture of a battle, with the animations that are running in it.
#[derive(Default)]
pub(crate) struct BattleView {
    /// The battle as it was last seen, which the next action's animation starts from.
    last: Option<BattleSnapshot>,
    playback: Option<Playback>,
    popups: Vec<Popup>,
}

impl BattleView {
    pub(crate) fn show_events(&mut self, ctx: &Context, game: &Rpg, events: &[RpgEvent]) {
        self.skip(ctx);
        let before = std::mem::replace(&mut self.last, BattleSnapshot::of(game));
        self.playback = before.map(|before| Playback::new(ctx, before, events));
        if self.playback.is_none() {
            return self.popups.clear();
        }
        let palette = Palette::of(ctx);
        for (event, start) in schedule(ctx, events) {
            let (over, text, color) = match *event {
                RpgEvent::Blow { at, damage: None, .. } => (at, t!("rpg-dodged"), palette.text),
                RpgEvent::Blow { at, shielded: shielded @ 1.., lost: 0, .. } => {
                    (at, t!("rpg-shielded", amount = shielded), palette.blue)
                }
                RpgEvent::Blow { at, damage: Some(damage), shielded, .. } => {
                    let color =
                        if matches!(at, Fighter::Hero(_)) { palette.red } else { palette.yellow };
                    (at, format!("−{}", damage - shielded), color)
                }
                RpgEvent::Drank { hero, potion: Item { form: Form::Potion(kind), .. }, gain } => {
                    (Fighter::Hero(hero), words::gain(kind, gain), palette.green)
                }
                RpgEvent::Equipped(hero, item) => {
                    (hero.into(), t!("rpg-takes-up", item = names::item(game, item)), palette.text)
                }
                RpgEvent::Used(hero, skill) => (hero.into(), skill.name(), palette.accent),
                RpgEvent::Changed(who, change) => {
                    let (text, color) = intents::change(who, change, palette);
                    (who, text, color)
                }
                _ => continue,
            };
            let row = self.popups.iter().filter(|popup| popup.over == over).count() % 3;
            self.popups.push(Popup { over, text, color, start, row: row as f32 });
        }
    }

    /// Tells whether blows are still being shown.
    pub(crate) fn is_busy(&self, ctx: &Context) -> bool {
        self.playback.as_ref().is_some_and(|playback| playback.is_running(ctx.time()))
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.playback.as_ref().map_or(0.0, |playback| playback.seconds)
    }

    /// Lands every blow now, so that input never has to wait for one.
    pub(crate) fn skip(&mut self, ctx: &Context) {
        self.playback.iter_mut().for_each(Playback::skip);
        sound::request(ctx, SoundRequest::DropWaiting);
        self.popups.iter_mut().for_each(|popup| popup.start = popup.start.min(ctx.time()));
    }

    /// Draws the battle, or the end of the last one. Fighters can be pointed at only if `aim` is
    /// given.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        game: &Rpg,
        aim: Option<PlannedAction>,
    ) -> Option<HoveredFighter> {
        let (rect, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let (now, is_busy) = (ui.time(), self.is_busy(ui));
        self.last = BattleSnapshot::of(game);
        let replayed = self.playback.as_ref().filter(|_| is_busy || self.last.is_none());
        let snapshot = replayed.map(|playback| playback.snapshot(now)).or(self.last.clone())?;
        let blow = replayed.and_then(|playback| playback.blow_under_way(now));
        if is_busy {
            ui.request_repaint();
        }

        let (painter, layout) = (ui.painter_at(rect), BattleLayout::new(rect, &snapshot));
        match game.scenario() {
            Scenario::Expedition(floor) => {
                backdrop::paint_cave(&painter, rect, layout.horizon(), floor.look())
            }
            Scenario::World(_) => {
                backdrop::paint(&painter, rect, layout.horizon(), snapshot.battle.has_guardians())
            }
        }
        let heading = Rect::from_center_size(
            rect.center_top() + vec2(0.0, HEADING_HEIGHT / 2.0 + 2.0),
            vec2(rect.width(), HEADING_HEIGHT),
        );
        let round = snapshot.battle.round;
        let title = match snapshot.battle.is_furious() {
            true => {
                RichText::new(t!("rpg-round-furious", round = round)).color(Palette::of(ui).orange)
            }
            false => RichText::new(t!("rpg-round", round = round)),
        };
        ui.place(heading, egui::Label::new(title));
        // The next round's intents wait until this one has been seen.
        let is_behind = replayed.is_some_and(Playback::ends_round);
        let forecast = RoundForecast::of(game, aim).filter(|_| !is_behind);
        let pointed = fighter_cards::show(ui, &layout, &snapshot, forecast.as_ref(), game, aim);
        let is_marked = |it| aim.is_some_and(|aim| it == aim.hero.into() || aim.targets(it, game));
        forecast.iter().for_each(|forecast| badges::paint(&painter, &layout, forecast));
        fighters::paint(&painter, &layout, &snapshot, is_marked, blow);
        self.paint_popups(&painter, &layout);
        pointed
    }

    fn paint_popups(&mut self, painter: &egui::Painter, layout: &BattleLayout) {
        let ctx = painter.ctx();
        self.popups.retain(|popup| {
            let age = board::progress(ctx, popup.start, POPUP_SECONDS);
            if popup.start <= ctx.time() {
                let rise = if DisplayOptions::of(ctx).reduced_motion { 0.5 } else { age.sqrt() };
                // It stays solid until its last moment, so that no line shows through it.
                let (body, opacity) = (layout.body(popup.over), ((1.0 - age) * 10.0).min(1.0));
                let at = body.center() + vec2(0.0, 30.0 * popup.row - 0.4 * body.height() * rise);
                let color = popup.color.gamma_multiply(opacity);
                let font = FontId::proportional(TEXT_TITLE + 2.0);
                let galley = painter.layout_no_wrap(popup.text.clone(), font, color);
                let rect = Align2::CENTER_CENTER.anchor_size(at, galley.size());
                let fill = Palette::of(ctx).backdrop.gamma_multiply(opacity);
                painter.rect(
                    rect.expand2(vec2(8.0, 1.0)),
                    8,
                    fill,
                    (1.5, color),
                    egui::StrokeKind::Outside,
                );
                // The second copy makes the thin font bold.
                painter.galley(rect.min + vec2(0.7, 0.0), galley.clone(), color);
                painter.galley(rect.min, galley, color);
            }
            age < 1.0
        });
    }
}

/// Where each fighter and its card are drawn.
struct BattleLayout {
    rows: Rect,
    row_height: f32,
    body_side: f32,
    /// The width of a hero's card and of a monster's.
    card_widths: [f32; 2],
    /// The number of heroes and of monsters.
    counts: [usize; 2],
    boss: Option<MonsterId>,
}

impl BattleLayout {
    const CARD_HEIGHT: f32 = 108.0;
    const BOSS_SCALE: f32 = 1.4;
    const ESCORT_SCALE: f32 = 0.75;

    fn new(area: Rect, snapshot: &BattleSnapshot) -> Self {
        let counts = [snapshot.party.len(), snapshot.battle.monsters.len()];
        let count = counts[0].max(counts[1]);
        let room = area.shrink2(vec2(GAP, 2.0)).with_min_y(area.top() + HEADING_HEIGHT);
        let row_height = (room.height() / count as f32).min(230.0);
        let size = vec2(room.width().min(1240.0), row_height * count as f32);
        let spare = room.height() - size.y;
        Self {
            rows: Rect::from_center_size(room.center() + vec2(0.0, spare * 0.2), size),
            row_height,
            body_side: (row_height - GAP).min(size.x * 0.125),
            counts,
            boss: snapshot.battle.monsters.iter().position(|it| it.breed.is_boss).map(MonsterId),
            card_widths: [(size.x * 0.2).max(172.0), (size.x * 0.24).max(216.0)],
        }
    }

    /// Returns the height of the horizon, which is just above the feet of the top row.
    fn horizon(&self) -> f32 {
        self.rows.top() + self.row_height / 2.0
    }

    fn card_rect(&self, fighter: Fighter) -> Rect {
        let [hero, monster] = self.card_widths;
        let (row, count, left, width) = match fighter {
            Fighter::Hero(id) => (id.0, self.counts[0], self.rows.left(), hero),
            Fighter::Monster(id) => (id.0, self.counts[1], self.rows.right() - monster, monster),
        };
        let middle =
            self.rows.center().y + (row as f32 + 0.5 - count as f32 / 2.0) * self.row_height;
        Rect::from_min_size(
            pos2(left, middle - Self::CARD_HEIGHT / 2.0),
            vec2(width, Self::CARD_HEIGHT),
        )
    }

    fn body(&self, fighter: Fighter) -> Rect {
        let side = self.body_side
            * match (fighter, self.boss) {
                (Fighter::Monster(id), Some(boss)) if id == boss => Self::BOSS_SCALE,
                (Fighter::Monster(_), Some(_)) => Self::ESCORT_SCALE,
                _ => 1.0,
            };
        let (card_rect, reach) = (self.card_rect(fighter), vec2(side / 2.0 + GAP, 0.0));
        let center: Pos2 = match fighter {
            Fighter::Hero(_) => card_rect.right_center() + reach,
            Fighter::Monster(_) => card_rect.left_center() - reach,
        };
        Rect::from_center_size(center, Vec2::splat(side))
    }
}
