//! Choosing the world: a random one, one of ours, the editor's drawing, or a file.

use std::sync::Arc;

use egui::{Context, DragValue, Key, KeyboardShortcut, Rect, Sense, Ui, Vec2, vec2};

use crate::engine::map::{Regions, Severity};
use crate::engine::pack::{AnyLevel, Pack};
use crate::engine::rpg::{self, Options, Source, Terrain, tuning};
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
/// The random world, ours, the drawing and a file.
const COLUMNS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Bundled(usize),
    Expedition,
    Editor,
    File,
}

struct Card {
    shelf: Shelf,
    map: AnyLevel,
    picture: Thumbnail,
    /// Looked for once the card is chosen.
    problem: Option<Job<Option<(Severity, String)>>>,
}

impl Card {
    fn new(shelf: Shelf, map: AnyLevel) -> Self {
        Self { shelf, picture: Thumbnail::new(map.map()), map, problem: None }
    }

    fn look_for_problems(&mut self, ctx: &Context, is_expedition: bool) {
        let (level, judge) =
            (self.map.clone(), if is_expedition { rpg::floor_problems } else { rpg::problems });
        let find = move |_: &_| {
            let floors = if is_expedition { level.floors() } else { vec![level] };
            let problems = floors.iter().zip(1..).flat_map(|(floor, number)| {
                judge(floor.map(), &Regions::of(floor.map()))
                    .into_iter()
                    .map(move |it| (it, number))
            });
            Ok(problems.min_by_key(|(problem, _)| problem.severity).map(|(problem, number)| {
                let (severity, fault) = (problem.severity, widgets::located(&problem));
                (
                    severity,
                    if floors.len() > 1 {
                        t!("rpg-refused-floor", number = number, fault = fault)
                    } else {
                        fault
                    },
                )
            }))
        };
        self.problem.get_or_insert_with(|| Job::spawn(ctx, find));
    }

    fn worst_problem(&mut self) -> Option<&(Severity, String)> {
        self.problem.as_mut()?.answer()?.as_ref()
    }

    /// Its pack, if the card stands for all the floors of that pack.
    fn whole_pack(&self, is_expedition: bool) -> Option<&Pack> {
        Some(&self.map.as_pack_floor().filter(|_| is_expedition)?.pack)
    }

    fn suits(&self, is_expedition: bool) -> bool {
        match self.shelf {
            Shelf::Bundled(_) => !is_expedition,
            Shelf::Expedition => is_expedition,
            Shelf::Editor | Shelf::File => true,
        }
    }
}

pub(crate) struct Worlds {
    cards: Vec<Card>,
    /// `None` for a random world.
    chosen: Option<Shelf>,
    sides: [usize; 2],
    is_expedition: bool,
}

impl Worlds {
    pub(crate) fn new(terrain: Terrain) -> Self {
        let cards = bundled::worlds()
            .iter()
            .enumerate()
            .map(|(place, world)| Card::new(Shelf::Bundled(place), world.level()));
        let cards =
            cards.chain([Card::new(Shelf::Expedition, bundled::expedition().into())]).collect();
        Self { cards, chosen: None, sides: [tuning::terrain(terrain).side; 2], is_expedition: true }
    }

    pub(crate) fn suit(&mut self, options: Options) {
        let is_expedition = options.is_expedition();
        if std::mem::replace(&mut self.is_expedition, is_expedition) != is_expedition {
            self.cards.iter_mut().for_each(|card| card.problem = None);
            if self.chosen().is_some_and(|card| !card.suits(is_expedition)) {
                self.chosen = None;
            }
        }
    }

    pub(crate) fn size_for(&mut self, terrain: Terrain) {
        self.sides = [tuning::terrain(terrain).side; 2];
    }

    pub(crate) fn take_drawing(&mut self, drawing: Option<&AnyLevel>) {
        drawing.into_iter().for_each(|map| self.put(Card::new(Shelf::Editor, map.clone())));
    }

    pub(crate) fn take_file(&mut self, map: AnyLevel) {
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

    /// What the scores and saves call it. The seed's floors have no name.
    pub(crate) fn name(&mut self) -> Option<String> {
        let ([width, height], is_expedition) = (self.sides, self.is_expedition);
        match self.chosen() {
            Some(card) => Some(
                card.whole_pack(is_expedition)
                    .map_or_else(|| card.map.name(), |pack| pack.name("").to_owned()),
            ),
            None => (!is_expedition).then(|| format!("{width}×{height}")),
        }
    }

    /// The chosen world, or why it can't be played.
    pub(crate) fn source(&mut self) -> Result<Source, String> {
        let ([width, height], is_expedition) = (self.sides, self.is_expedition);
        let Some(card) = self.chosen() else {
            return Ok(if is_expedition {
                Source::floors(Vec::new())
            } else {
                Source::Random { width, height }
            });
        };
        match card.worst_problem() {
            Some((Severity::Error, problem)) => Err(problem.clone()),
            _ if is_expedition => {
                Ok(AnyLevel::expedition(&card.map.floors(), Language::current().code()))
            }
            _ => Ok(Source::Map(Arc::clone(card.map.map()))),
        }
    }

    pub(crate) fn size_fields(&mut self, ui: &mut Ui) {
        if self.chosen.is_none() && !self.is_expedition {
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
        let ([width, depth], is_expedition) = (self.sides, self.is_expedition);
        ui.columns(COLUMNS, |columns| {
            let (title, size) = match is_expedition {
                true => {
                    (t!("rpg-random-floors"), t!("rpg-floors", count = rpg::NUMBERS.floors.len()))
                }
                false => (t!("rpg-random-world"), format!("{width}×{depth}")),
            };
            let dice = |ui: &mut Ui, size: Vec2| {
                let center = ui.allocate_exact_size(size, Sense::hover()).0.center();
                let slot = Rect::from_center_size(center, Vec2::splat(size.y.min(64.0)));
                icons::DICE.paint(ui.painter(), slot, Palette::of(ui).accent);
            };
            if card(&mut columns[0], [&title, &size], self.chosen.is_none(), height, dice) {
                self.chosen = None;
            }
            let suited = self.cards.iter_mut().filter(|card| card.suits(is_expedition));
            for (ui, it) in columns[1..].iter_mut().zip(suited) {
                let (name, size) = match it.whole_pack(is_expedition) {
                    Some(pack) => {
                        (pack.title().to_owned(), t!("rpg-floors", count = it.map.floors().len()))
                    }
                    None => (it.map.title(), it.map.map().size().to_string()),
                };
                let (Card { shelf, picture, .. }, editor) = (it, t!("rpg-editor-world"));
                let lines = if *shelf == Shelf::Editor { [&editor, &name] } else { [&name, &size] };
                if card(ui, lines, self.chosen == Some(*shelf), height, |ui, size| {
                    picture.show(ui, size)
                }) {
                    self.chosen = Some(*shelf);
                }
            }
        });
        if let Some(card) = self.chosen() {
            card.look_for_problems(ui, is_expedition);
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
