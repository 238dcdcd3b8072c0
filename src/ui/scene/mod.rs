//! Each kind of game as a picture, for playing it, watching it and listing it.

pub(crate) mod chase;
mod puzzle;
pub(crate) mod rpg;
mod sounds;

use egui::{Color32, Context, Ui};
use rpg::words;

use crate::engine::chase::Chase;
use crate::engine::game::GameKind;
use crate::engine::game::{Game, Outcome};
use crate::engine::map::{Map, Tile};
use crate::engine::rpg::{Block, Rpg, Site};
use crate::i18n::t;
use crate::store::AnyPlay;
use crate::ui::kit::board::{Thumbnail, Zoom};
use crate::ui::kit::sprites::{Sprite, pieces};
use crate::ui::kit::theme::Palette;

/// What the screens for playing and watching need in order to draw a kind of game.
pub(crate) trait Shown: Game {
    /// The state of the picture between frames, such as its zoom and its running effects.
    type Scene: Default + Send;

    fn show(&self, ui: &mut Ui, scene: &mut Self::Scene);
    /// Starts the effects and the sounds of the action that led here.
    fn show_events(&self, ctx: &Context, scene: &mut Self::Scene, events: &[Self::Event]);
    /// Drops what the picture remembers, after a replay has jumped to another point.
    fn jump(_scene: &mut Self::Scene) {}
    /// Takes note of an action that a jump passed over, without showing its effects.
    fn recall(&self, _scene: &mut Self::Scene, _events: &[Self::Event]) {}
    fn zoom(scene: &mut Self::Scene, zoom: Zoom);
    /// Returns how long a replay at normal speed stays on this position.
    fn seconds(&self, scene: &Self::Scene) -> f64;
    /// Describes how far the player has come towards the goal.
    fn goal(&self) -> String;
    /// Returns the map as the player sees it now, for a thumbnail.
    fn snapshot(&self) -> Map;
}

impl Shown for Chase {
    type Scene = chase::ChaseScene;

    fn show(&self, ui: &mut Ui, scene: &mut Self::Scene) {
        scene.show(ui, self);
    }

    fn show_events(&self, ctx: &Context, scene: &mut Self::Scene, events: &[Self::Event]) {
        scene.show_events(ctx, self, events);
        events.iter().filter_map(|it| sounds::of_chase(it, self)).for_each(|sound| sound.play(ctx));
    }

    fn zoom(scene: &mut Self::Scene, zoom: Zoom) {
        scene.board.zoom(zoom);
    }

    fn seconds(&self, _: &Self::Scene) -> f64 {
        // An Ogre's two steps take longer to show.
        if self.position().ogres.is_empty() { 0.2 } else { 0.3 }
    }

    fn goal(&self) -> String {
        t!("stored-gems", gems = self.gems_taken(), all = self.spawns().gems.len())
    }

    fn snapshot(&self) -> Map {
        let (map, position) = (self.map(), self.position());
        let ground = |cell| self.puzzle_piece_on(cell).unwrap_or(map.get(cell).terrain().tile());
        let mut picture = Map::from_fn(map.size(), ground);
        self.gems_left().for_each(|cell| picture.set(cell, Tile::Gem));
        self.shown_parchment().into_iter().for_each(|cell| picture.set(cell, Tile::Parchment));
        position.monsters().for_each(|(cell, monster)| picture.set(cell, monster.tile()));
        picture.set(position.potter, Tile::Potter);
        picture
    }
}

impl Shown for Rpg {
    type Scene = rpg::RpgScene;

    fn show(&self, ui: &mut Ui, scene: &mut Self::Scene) {
        scene.show(ui, self);
    }

    fn show_events(&self, ctx: &Context, scene: &mut Self::Scene, events: &[Self::Event]) {
        scene.show_events(ctx, self, events);
        for (event, time) in rpg::battle_view::schedule(ctx, events) {
            sounds::of_rpg(event).into_iter().for_each(|sound| sound.play_at(ctx, time));
        }
    }

    fn jump(scene: &mut Self::Scene) {
        scene.forget();
    }

    fn recall(&self, scene: &mut Self::Scene, events: &[Self::Event]) {
        scene.event_log.recall(self, events);
    }

    fn zoom(scene: &mut Self::Scene, zoom: Zoom) {
        scene.zoom(zoom);
    }

    fn seconds(&self, scene: &Self::Scene) -> f64 {
        scene.blow_seconds() + if self.battle().is_some() { 0.4 } else { 0.25 }
    }

    fn goal(&self) -> String {
        words::progress(self)
    }

    fn snapshot(&self) -> Map {
        Map::from_fn(self.world().map().size(), |cell| match self.world().block(cell) {
            _ if cell == self.at() => Site::Start.into(),
            Block::Inaccessible => Tile::Wall,
            Block::Common | Block::Cleared | Block::SpentShrine => Tile::Floor,
            Block::Market => Site::Market.into(),
            Block::Battle(_) => Site::Battle.into(),
            Block::Chest => Site::Treasure.into(),
            Block::Shrine => Site::Shrine.into(),
            Block::Stairs => Site::Stairs.into(),
            Block::Event => Site::Event.into(),
            Block::Key => Site::Key.into(),
            Block::Door => Site::Door.into(),
        })
    }
}

pub(crate) fn thumbnail(play: &AnyPlay) -> Thumbnail {
    Thumbnail::new(&match play {
        AnyPlay::Chase(play) => play.run.game().snapshot(),
        AnyPlay::Rpg(play) => play.run.game().snapshot(),
    })
}

pub(crate) fn sprite(game: GameKind) -> Sprite {
    match game {
        GameKind::Chase => pieces::GEM,
        GameKind::Rpg => pieces::BATTLE,
    }
}

pub(crate) fn outcome_color(outcome: Outcome, palette: &Palette) -> Color32 {
    match outcome {
        Outcome::Won => palette.green,
        Outcome::Caught | Outcome::Lost => palette.red,
        Outcome::Playing | Outcome::Quit => palette.muted,
    }
}
