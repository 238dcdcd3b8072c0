//! Choosing the world: a random one, one of ours, the editor's drawing, or a file.

use std::sync::Arc;

use egui::{Context, DragValue, Key, KeyboardShortcut, Rect, Sense, Ui, Vec2, vec2};

use crate::engine::cancel::Cancel;
use crate::engine::map::{Regions, Severity};
use crate::engine::pack::{AnyLevel, Pack};
use crate::engine::rpg::{self, Landscape, RpgMode, Ruleset, Source};
use crate::i18n::{Language, t};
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
/// There is room for the random world, the bundled ones, the editor's drawing and a file.
const COLUMNS: usize = 6;

/// Where the map of a card comes from.
#[derive(Clone, Copy, PartialEq)]
enum WorldChoice {
    Bundled(usize),
    Expedition,
    Editor,
    File,
}

/// A map that can be chosen as the world or as the floors.
struct WorldCard {
    choice: WorldChoice,
    map: AnyLevel,
    picture: Thumbnail,
    /// The search for the map's worst problem, which starts when the card is chosen.
    problem: Option<Job<Option<(Severity, String)>>>,
}

impl WorldCard {
    fn new(choice: WorldChoice, map: AnyLevel) -> Self {
        Self { choice, picture: Thumbnail::new(map.map()), map, problem: None }
    }

    fn look_for_problems(&mut self, ctx: &Context, mode: RpgMode) {
        let level = self.map.clone();
        let find = move |cancel: &Cancel| {
            let (levels, problems_of): (_, fn(&_, &_) -> _) = match mode {
                RpgMode::World(_) => (vec![level], rpg::problems),
                RpgMode::Expedition => (level.floors(), rpg::floor_problems),
            };
            let mut problems = Vec::new();
            for (level, number) in levels.iter().zip(1..) {
                cancel.check()?;
                let found = problems_of(level.map(), &Regions::of(level.map()));
                problems.extend(found.into_iter().map(|problem| (problem, number)));
            }
            let worst = problems.into_iter().min_by_key(|(problem, _)| problem.severity);
            Ok(worst.map(|(problem, number)| {
                let mut text = widgets::problem_text(&problem);
                if levels.len() > 1 {
                    text = t!("rpg-refused-floor", number = number, fault = text);
                }
                (problem.severity, text)
            }))
        };
        self.problem.get_or_insert_with(|| Job::spawn(ctx, find));
    }

    fn worst_problem(&mut self) -> Option<&(Severity, String)> {
        self.problem.as_mut()?.answer()?.as_ref()
    }

    /// Returns the map's pack, if the card stands for all the floors of that pack.
    fn whole_pack(&self, mode: RpgMode) -> Option<&Pack> {
        match mode {
            RpgMode::World(_) => None,
            RpgMode::Expedition => Some(&self.map.as_pack_floor()?.pack),
        }
    }

    fn suits(&self, mode: RpgMode) -> bool {
        match mode {
            RpgMode::World(_) => self.choice != WorldChoice::Expedition,
            RpgMode::Expedition => !matches!(self.choice, WorldChoice::Bundled(_)),
        }
    }
}

/// The row of cards from which the player chooses the world.
pub(crate) struct WorldPicker {
    cards: Vec<WorldCard>,
    /// This is `None` for a random world.
    chosen: Option<WorldChoice>,
    /// The width and the height of a random world.
    sides: [usize; 2],
    /// The terrain whose usual size `sides` was last set to.
    terrain: Landscape,
    mode: RpgMode,
}

impl WorldPicker {
    pub(crate) fn new() -> Self {
        let cards = bundled::worlds()
            .iter()
            .enumerate()
            .map(|(place, world)| WorldCard::new(WorldChoice::Bundled(place), world.level()));
        let cards = cards
            .chain([WorldCard::new(WorldChoice::Expedition, bundled::expedition().into())])
            .collect();
        let (terrain, mode) = (Landscape::Open, RpgMode::Expedition);
        Self { cards, chosen: None, sides: [terrain.usual_side(); 2], terrain, mode }
    }

    /// Follows the chosen mode. Another kind of game judges maps differently, and another terrain
    /// has another usual size.
    pub(crate) fn set_mode(&mut self, mode: RpgMode) {
        if std::mem::discriminant(&mode) != std::mem::discriminant(&self.mode) {
            self.cards.iter_mut().for_each(|card| card.problem = None);
            if self.chosen().is_some_and(|card| !card.suits(mode)) {
                self.chosen = None;
            }
        }
        self.mode = mode;
        match mode {
            RpgMode::World(options) if options.terrain != self.terrain => {
                self.terrain = options.terrain;
                self.sides = [options.terrain.usual_side(); 2];
            }
            RpgMode::World(_) | RpgMode::Expedition => {}
        }
    }

    pub(crate) fn take_drawing(&mut self, drawing: Option<&AnyLevel>) {
        drawing
            .into_iter()
            .for_each(|map| self.put(WorldCard::new(WorldChoice::Editor, map.clone())));
    }

    pub(crate) fn take_file(&mut self, map: AnyLevel) {
        self.put(WorldCard::new(WorldChoice::File, map));
        self.chosen = Some(WorldChoice::File);
    }

    fn put(&mut self, card: WorldCard) {
        match self.cards.iter_mut().find(|old| old.choice == card.choice) {
            Some(old) => *old = card,
            None => self.cards.push(card),
        }
    }

    fn chosen(&mut self) -> Option<&mut WorldCard> {
        self.cards.iter_mut().find(|card| Some(card.choice) == self.chosen)
    }

    /// Returns the world's name in scores and saves. Generated floors have none.
    pub(crate) fn name(&mut self) -> Option<String> {
        let ([width, height], mode) = (self.sides, self.mode);
        match self.chosen() {
            Some(card) => Some(
                card.whole_pack(mode)
                    .map_or_else(|| card.map.name(), |pack| pack.name("").to_owned()),
            ),
            None => match mode {
                RpgMode::World(_) => Some(format!("{width}×{height}")),
                RpgMode::Expedition => None,
            },
        }
    }

    /// Returns the untranslated title of the pack whose floors are chosen, if those of one are.
    pub(crate) fn pack_title(&mut self) -> Option<String> {
        let mode = self.mode;
        Some(self.chosen()?.whole_pack(mode)?.name("").to_owned())
    }

    /// Returns the chosen world, or why it can't be played.
    pub(crate) fn source(&mut self) -> Result<Source, String> {
        let ([width, height], mode) = (self.sides, self.mode);
        let Some(card) = self.chosen() else {
            return Ok(match mode {
                RpgMode::World(_) => Source::Random { width, height },
                RpgMode::Expedition => Source::floors(Vec::new()),
            });
        };
        match (card.worst_problem(), mode) {
            (Some((Severity::Error, problem)), _) => Err(problem.clone()),
            (_, RpgMode::Expedition) => {
                Ok(AnyLevel::expedition(&card.map.floors(), Language::current().code()))
            }
            (_, RpgMode::World(_)) => Ok(Source::Map(Arc::clone(card.map.map()))),
        }
    }

    pub(crate) fn size_fields(&mut self, ui: &mut Ui) {
        if let (RpgMode::World(_), None) = (self.mode, self.chosen) {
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
        let ([width, depth], mode) = (self.sides, self.mode);
        ui.columns(COLUMNS, |columns| {
            let (title, size) = match mode {
                RpgMode::Expedition => (
                    t!("rpg-random-floors"),
                    t!("rpg-floors", count = Ruleset::newest().content.expedition.floors.len()),
                ),
                RpgMode::World(_) => (t!("rpg-random-world"), format!("{width}×{depth}")),
            };
            let dice = |ui: &mut Ui, size: Vec2| {
                let center = ui.allocate_exact_size(size, Sense::hover()).0.center();
                let slot = Rect::from_center_size(center, Vec2::splat(size.y.min(64.0)));
                icons::DICE.paint(ui.painter(), slot, Palette::of(ui).accent);
            };
            if card(&mut columns[0], [&title, &size], self.chosen.is_none(), height, dice) {
                self.chosen = None;
            }
            let suited = self.cards.iter_mut().filter(|card| card.suits(mode));
            for (ui, it) in columns[1..].iter_mut().zip(suited) {
                let (name, size) = match it.whole_pack(mode) {
                    Some(pack) => {
                        (pack.title().to_owned(), t!("rpg-floors", count = it.map.floors().len()))
                    }
                    None => (it.map.title(), it.map.map().size().to_string()),
                };
                let (WorldCard { choice, picture, .. }, editor) = (it, t!("rpg-editor-world"));
                let lines =
                    if *choice == WorldChoice::Editor { [&editor, &name] } else { [&name, &size] };
                if card(ui, lines, self.chosen == Some(*choice), height, |ui, size| {
                    picture.show(ui, size)
                }) {
                    self.chosen = Some(*choice);
                }
            }
        });
        if let Some(card) = self.chosen() {
            card.look_for_problems(ui, mode);
            if let Some((severity, problem)) = card.worst_problem() {
                widgets::banner(ui, icons::WARNING, Palette::of(ui).severity(*severity), problem);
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
