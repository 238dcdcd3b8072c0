//! Choosing the world: a random one, one of ours, the editor's drawing, or a file.

use std::sync::Arc;

use egui::{Context, DragValue, Key, KeyboardShortcut, Rect, Sense, Ui, Vec2, vec2};

use crate::engine::map::{Problem, Regions, Severity};
use crate::engine::rpg::{self, Fault, Source, Terrain, tuning};
use crate::formats::pack::PackLevel;
use crate::i18n::t;
use crate::store::bundled;
use crate::store::settings::Tab;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::icons;
use crate::ui::kit::job::Job;
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::theme::{GAP, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene::rpg::parts;
use crate::ui::shell::{Request, Shell};

const OPEN: KeyboardShortcut = keys::ctrl(Key::O);
/// The random world, ours, the drawing and a file.
const COLUMNS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Bundled(usize),
    Editor,
    File,
}

struct Card {
    shelf: Shelf,
    map: PackLevel,
    picture: Thumbnail,
    /// Looked for once the card is chosen.
    problems: Option<Job<Vec<Problem<Fault>>>>,
}

impl Card {
    fn new(shelf: Shelf, map: PackLevel) -> Self {
        Self { shelf, picture: Thumbnail::new(map.map()), map, problems: None }
    }

    fn look_for_problems(&mut self, ctx: &Context) {
        let map = Arc::clone(self.map.map());
        let find = move |_: &_| Ok(rpg::problems(&map, &Regions::of(&map)));
        self.problems.get_or_insert_with(|| Job::spawn(ctx, find));
    }

    fn worst_problem(&mut self) -> Option<&Problem<Fault>> {
        self.problems.as_mut()?.answer()?.first()
    }
}

pub(crate) struct Worlds {
    cards: Vec<Card>,
    /// `None` for a random world.
    chosen: Option<Shelf>,
    sides: [usize; 2],
}

impl Worlds {
    pub(crate) fn new(terrain: Terrain) -> Self {
        let cards = bundled::worlds()
            .iter()
            .enumerate()
            .map(|(place, world)| Card::new(Shelf::Bundled(place), world.level()));
        Self { cards: cards.collect(), chosen: None, sides: [tuning::terrain(terrain).side; 2] }
    }

    pub(crate) fn size_for(&mut self, terrain: Terrain) {
        self.sides = [tuning::terrain(terrain).side; 2];
    }

    pub(crate) fn take_drawing(&mut self, drawing: Option<&PackLevel>) {
        drawing.into_iter().for_each(|map| self.put(Card::new(Shelf::Editor, map.clone())));
    }

    pub(crate) fn choose_drawing(&mut self) {
        self.chosen = Some(Shelf::Editor);
    }

    pub(crate) fn take_file(&mut self, map: PackLevel) {
        self.put(Card::new(Shelf::File, map));
        self.chosen = Some(Shelf::File);
    }

    fn put(&mut self, card: Card) {
        match self.cards.iter_mut().find(|old| old.shelf == card.shelf) {
            Some(old) => *old = card,
            None => self.cards.push(card),
        }
    }

    fn chosen(&mut self) -> Option<&mut Card> {
        self.cards.iter_mut().find(|card| Some(card.shelf) == self.chosen)
    }

    /// What the scores and saves call it.
    pub(crate) fn name(&mut self) -> String {
        let [width, height] = self.sides;
        self.chosen().map_or_else(|| format!("{width}×{height}"), |card| card.map.name())
    }

    /// The chosen world, or why it can't be played.
    pub(crate) fn source(&mut self) -> Result<Source, String> {
        let [width, height] = self.sides;
        let Some(card) = self.chosen() else { return Ok(Source::Random { width, height }) };
        match card.worst_problem().filter(|problem| problem.severity == Severity::Error) {
            Some(problem) => Err(widgets::located(problem)),
            None => Ok(Source::Map(Arc::clone(card.map.map()))),
        }
    }

    pub(crate) fn size_fields(&mut self, ui: &mut Ui) {
        if self.chosen.is_none() {
            for (side, name) in self.sides.iter_mut().zip([t!("rpg-width"), t!("rpg-height")]) {
                ui.label(&name);
                let field = ui.add(DragValue::new(side).range(Source::SIDES).speed(0.1));
                field.accessible_name(name).on_hover_text(t!("rpg-size-tip"));
            }
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, presses: &[Press]) {
        let open = Button::new(t!("picker-open")).icon(icons::FOLDER).shown_key(OPEN);
        if parts::heading(ui, &t!("rpg-world"), open) || presses.iter().any(|it| it.is(OPEN)) {
            shell.request(Request::ChooseMap(Tab::Rpg));
        }
        let height = (ui.content_rect().height() * 0.2 - 60.0).clamp(44.0, 120.0);
        let [width, depth] = self.sides;
        ui.columns(COLUMNS.max(self.cards.len() + 1), |columns| {
            let (title, size) = (t!("rpg-random-world"), format!("{width}×{depth}"));
            let dice = |ui: &mut Ui, size: Vec2| {
                let center = ui.allocate_exact_size(size, Sense::hover()).0.center();
                let slot = Rect::from_center_size(center, Vec2::splat(size.y.min(64.0)));
                icons::DICE.paint(ui.painter(), slot, Palette::of(ui).accent);
            };
            if card(&mut columns[0], [&title, &size], self.chosen.is_none(), height, dice) {
                self.chosen = None;
            }
            for (ui, Card { shelf, map, picture, .. }) in
                columns[1..].iter_mut().zip(&mut self.cards)
            {
                let (editor, size) = (t!("rpg-editor-world"), map.map().size().to_string());
                let name = map.title();
                let lines = if *shelf == Shelf::Editor { [&editor, &name] } else { [&name, &size] };
                if card(ui, lines, self.chosen == Some(*shelf), height, |ui, size| {
                    picture.show(ui, size)
                }) {
                    self.chosen = Some(*shelf);
                }
            }
        });
        if let Some(card) = self.chosen() {
            card.look_for_problems(ui);
            if let Some(problem) = card.worst_problem() {
                let color = Palette::of(ui).severity(problem.severity);
                widgets::banner(ui, icons::WARNING, color, &widgets::located(problem));
            }
        }
    }
}

fn card(
    ui: &mut Ui,
    [title, caption]: [&String; 2],
    is_chosen: bool,
    height: f32,
    picture: impl FnOnce(&mut Ui, Vec2),
) -> bool {
    let width = ui.available_width() - 2.0 * (GAP + 1.0);
    let content = |ui: &mut Ui| {
        parts::tighten(ui);
        picture(ui, vec2(width, height));
        parts::line(ui, title);
        parts::line(ui, parts::small(caption, Palette::of(ui).muted));
    };
    widgets::card_button(ui, title, is_chosen, content).clicked()
}
