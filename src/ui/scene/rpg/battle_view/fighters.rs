//! The fighters' sprites, and how they move in a blow.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, FontId, Painter, Rect, Shape, Vec2, vec2};

use super::playback::AnimatedBlow;
use super::{BattleLayout, badges};
use crate::engine::rpg::{BattleSnapshot, Fighter, HeroId, Item, MonsterId, Stance};
use crate::ui::kit::icons;
use crate::ui::kit::sprites::{beings, items};
use crate::ui::kit::theme::{DisplayOptions, Palette};
use crate::ui::scene::rpg::{parts, words};

pub(crate) fn paint(
    painter: &Painter,
    layout: &BattleLayout,
    snapshot: &BattleSnapshot,
    is_marked: impl Fn(Fighter) -> bool,
    blow: Option<AnimatedBlow>,
) {
    let heroes = (0..snapshot.party.len()).map(|id| Fighter::Hero(HeroId(id)));
    let monsters = (0..snapshot.battle.monsters.len()).map(|id| Fighter::Monster(MonsterId(id)));
    let mut fighters: Vec<_> = heroes.chain(monsters).collect();
    // Whoever strikes passes in front of the rest.
    fighters.sort_by_key(|fighter| blow.is_some_and(|blow| blow.by == *fighter));
    for fighter in fighters {
        paint_fighter(painter, layout, snapshot, fighter, is_marked(fighter), blow);
    }
    if let Some(blow) = blow {
        paint_blow(painter, layout, blow);
    }
}

fn paint_fighter(
    painter: &Painter,
    layout: &BattleLayout,
    snapshot: &BattleSnapshot,
    fighter: Fighter,
    is_aimed: bool,
    blow: Option<AnimatedBlow>,
) {
    let ctx = painter.ctx();
    let (palette, home) = (Palette::of(ctx), layout.body(fighter));
    let (sprite, is_standing, is_crowned) = match fighter {
        Fighter::Hero(id) => {
            (beings::hero(&snapshot.party[id]), snapshot.party[id].is_standing(), false)
        }
        Fighter::Monster(id) => {
            let monster = &snapshot.battle.monsters[id];
            (beings::monster(monster.breed), monster.is_standing(), monster.guardian)
        }
    };
    let (stance, shield, is_guarding) = match fighter {
        Fighter::Hero(id) => {
            (None, snapshot.party[id].condition.shield, snapshot.party[id].condition.is_guarding)
        }
        Fighter::Monster(id) => {
            (snapshot.battle.monsters[id].stance(), snapshot.battle.monsters[id].shield, false)
        }
    };
    let shift = blow.filter(|_| !DisplayOptions::of(ctx).reduced_motion);
    let body =
        home.translate(shift.map_or(Vec2::ZERO, |it| motion(layout, it, fighter, ctx.time())));

    let (feet, spread) = (body.center_bottom() - vec2(0.0, 5.0), vec2(0.44, 0.08) * body.width());
    painter.add(Shape::ellipse_filled(feet, spread, Color32::from_black_alpha(60)));
    if is_aimed {
        painter.add(Shape::ellipse_stroke(feet, spread * 1.1, (2.5, palette.accent)));
    }
    let is_hurt = blow.is_some_and(|blow| {
        blow.at == fighter && blow.damage.is_some() && blow.phase(ctx.time()) >= 0.0
    });
    let tint = match (is_hurt, is_standing) {
        (true, _) => Color32::from_rgb(255, 110, 110),
        (false, true) if stance == Some(Stance::Evading) => Color32::WHITE.gamma_multiply(0.6),
        (false, true) => Color32::WHITE,
        (false, false) => Color32::GRAY.gamma_multiply(0.3),
    };
    if DisplayOptions::of(ctx).classic {
        let (letter, color) = match fighter {
            Fighter::Hero(id) => ((id.0 + 1).to_string(), palette.blue),
            Fighter::Monster(id) => {
                let kind = words::family(snapshot.battle.monsters[id].breed.family);
                (kind.chars().take(1).collect(), palette.red)
            }
        };
        let font = FontId::monospace((body.height() * 0.8).round());
        painter.text(body.center(), Align2::CENTER_CENTER, letter, font, color * tint);
    } else {
        sprite.paint_tinted(painter, body, tint);
    }
    let auras =
        [(shield > 0, palette.blue, 0.52), (stance == Some(Stance::Mirroring), palette.text, 0.56)];
    for (_, color, radius) in auras.into_iter().filter(|aura| aura.0 && is_standing) {
        painter.circle(
            body.center(),
            body.width() * radius,
            color.gamma_multiply(0.12),
            (2.0, color),
        );
    }
    if is_guarding && is_standing {
        let slot =
            Rect::from_center_size(body.right_center() + vec2(-10.0, 18.0), body.size() * 0.34);
        icons::SHIELD.paint(painter, slot.expand(3.0), palette.backdrop);
        icons::SHIELD.paint(painter, slot, palette.blue);
    }
    if is_crowned {
        let crown = Rect::from_center_size(body.center_top(), body.size() * 0.3);
        beings::CROWN.paint_tinted(painter, crown.translate(vec2(0.0, 2.0)), tint);
    }
}

/// Returns how far a fighter is from its place, as it lunges, staggers or steps aside.
fn motion(layout: &BattleLayout, blow: AnimatedBlow, fighter: Fighter, now: f64) -> Vec2 {
    let (phase, side) = (blow.phase(now), layout.body_side);
    let way = layout.body(blow.at).center() - layout.body(blow.by).center();
    let nearness = (1.0 - phase.abs()).powi(2);
    match blow.damage {
        _ if fighter == blow.by && blow.spell.is_some() => vec2(0.0, -0.1 * side * nearness),
        _ if fighter == blow.by => (way - way.normalized() * side * 0.6) * nearness,
        _ if fighter != blow.at => Vec2::ZERO,
        None => vec2(way.x.signum() * 0.2, -0.2) * side * nearness,
        Some(_) => vec2((phase.max(0.0) * 3.0 * PI).sin() * 0.08 * side * way.x.signum(), 0.0),
    }
}

/// Paints a spell in flight, and the sparks of a hit.
fn paint_blow(painter: &Painter, layout: &BattleLayout, blow: AnimatedBlow) {
    let ctx = painter.ctx();
    let (palette, phase, side) = (Palette::of(ctx), blow.phase(ctx.time()), layout.body_side);
    let [from, to] = [blow.by, blow.at].map(|fighter| layout.body(fighter).center());
    let school = blow.spell.and_then(Item::school);
    let color = school.map_or(palette.text, |school| parts::school_color(school, palette));
    if DisplayOptions::of(ctx).reduced_motion {
        let clear = (to - from).normalized() * side * 0.5;
        return badges::arrow(painter, &[from + clear, to - clear], color, true);
    }
    if let Some(school) = school.filter(|_| phase < 0.0) {
        let place = from.lerp(to, 1.0 + phase);
        items::spell(school).paint(painter, Rect::from_center_size(place, Vec2::splat(side * 0.5)));
    }
    if phase >= 0.0 && blow.damage.is_some() {
        for spark in 0..10 {
            let way = Vec2::angled(spark as f32 * TAU / 10.0 + 0.3) * side;
            let ends = [to + way * (0.15 + 0.45 * phase), to + way * (0.35 + 0.3 * phase)];
            painter.line_segment(ends, (4.0 * (1.0 - phase), color));
        }
    }
}
