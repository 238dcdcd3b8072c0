//! The dialog that generates a map, with a preview that follows every change.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Context, Slider, Ui, vec2};

use super::sizing::SizeFields;
use crate::engine::cancel::{Cancel, Cancelled, ProgressMeter};
use crate::engine::chase::PuzzleKind;
use crate::engine::chase::design::{Assessment, DesignRequest, Proposal};
use crate::engine::chase::solver::Difficulty;
use crate::engine::dice::Seed;
use crate::engine::map::generate::{GeneratorSettings, MapStyle};
use crate::engine::map::{Map, Size, Tile};
use crate::i18n::t;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::icons;
use crate::ui::kit::job::Latest;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::GAP_LARGE;
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::shell::fresh_seed;

const PREVIEW_HEIGHT: f32 = 320.0;

/// The settings for the walls, and the difficulty and the kinds of puzzle piece if pieces are to be
/// placed on them too.
type GeneratorRequest = (GeneratorSettings, Option<(Difficulty, Vec<PuzzleKind>)>);

/// A generated map, ready to be previewed.
struct GeneratedMap {
    map: Arc<Map>,
    picture: Thumbnail,
    /// What the solver says of the level, if pieces were placed.
    outcome: Option<String>,
}

/// Generates a map. The inner error says in words why no level could be made on its walls. The
/// cancel token is checked after the walls are made, and all through the placing of pieces.
fn generate(
    (settings, level): GeneratorRequest,
    progress: ProgressMeter,
    cancel: &Cancel,
) -> Result<Result<GeneratedMap, String>, Cancelled> {
    let walls = settings.generate();
    cancel.check()?;
    let (map, outcome) = match level.map(|(difficulty, kinds)| {
        DesignRequest::populate(walls.clone(), difficulty, &kinds, settings.seed)
    }) {
        None => (Arc::new(walls), None),
        Some(Err(refusal)) => return Ok(Err(refusal.to_string())),
        Some(Ok(request)) => match (DesignRequest { progress, ..request }).propose(cancel)? {
            Proposal { map, assessment, reaches_goal: true, .. } => {
                (map, Some(assessment.to_string()))
            }
            Proposal { map, assessment: assessment @ Assessment::Winnable(_), .. } => {
                (map, Some(format!("{} {assessment}", t!("design-nearest"))))
            }
            Proposal { assessment, .. } => return Ok(Err(assessment.to_string())),
        },
    };
    cancel.check()?;
    Ok(Ok(GeneratedMap { picture: Thumbnail::new(&map), map, outcome }))
}

/// The state of the dialog: the settings as they are being entered, and the map made from them.
pub(crate) struct GeneratorDialog {
    kind: MapStyle,
    fields: SizeFields,
    seed: String,
    loops: u8,
    /// Whether pieces are placed as well, to make a winnable level of the chosen difficulty.
    places_pieces: bool,
    difficulty: Difficulty,
    puzzle_kinds: BTreeSet<PuzzleKind>,
    progress: ProgressMeter,
    generated: Latest<GeneratorRequest, Result<GeneratedMap, String>>,
    /// Whether the user has accepted, so that the dialog closes as soon as the map is ready.
    accepted: bool,
}

impl GeneratorDialog {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            kind: MapStyle::default(),
            fields: SizeFields::new(size).unfocused(),
            seed: fresh_seed().to_string(),
            loops: GeneratorSettings::DEFAULT_LOOPS,
            places_pieces: false,
            difficulty: Difficulty(30),
            puzzle_kinds: BTreeSet::new(),
            progress: ProgressMeter::default(),
            generated: Latest::default(),
            accepted: false,
        }
    }

    /// Reads the dialog's fields. The error says in words what is wrong with them.
    fn request(&self) -> Result<GeneratorRequest, String> {
        let seed: Seed = self.seed.parse().map_err(|_| t!("editor-bad-seed"))?;
        Ok((
            GeneratorSettings {
                kind: self.kind,
                size: self.fields.size()?,
                seed,
                loops: self.loops,
            },
            self.places_pieces
                .then(|| (self.difficulty, self.puzzle_kinds.iter().copied().collect())),
        ))
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Reply<Arc<Map>> {
        let reply = widgets::dialog(ctx, &t!("editor-generate-title"), 780.0, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| self.options(ui));
                ui.add_space(GAP_LARGE);
                ui.vertical(|ui| self.preview(ui));
            });
            let failure = self
                .generated
                .found
                .as_ref()
                .and_then(|(_, generated)| generated.as_ref().err().cloned());
            let accept = Button::new(t!("editor-use-generated")).primary();
            widgets::choices(ui, [(accept.disabled_because(self.request().err().or(failure)), ())])
        });
        self.accepted |= matches!(reply, Reply::Done(()));
        let progress = self.progress.clone();
        match self.request().ok().and_then(|request| {
            self.generated.ask(ctx, &request, |request, cancel| generate(request, progress, cancel))
        }) {
            _ if matches!(reply, Reply::Cancelled) => Reply::Cancelled,
            Some(generated) if std::mem::take(&mut self.accepted) => generated
                .as_ref()
                .map_or(Reply::Open, |generated| Reply::Done(Arc::clone(&generated.map))),
            _ => Reply::Open,
        }
    }

    fn preview(&mut self, ui: &mut Ui) {
        let (size, is_working) =
            (vec2(ui.available_width(), PREVIEW_HEIGHT), self.generated.is_working());
        let words = match &mut self.generated.found {
            Some((_, Ok(generated))) => {
                generated.picture.show(ui, size);
                generated.outcome.clone()
            }
            None if is_working => {
                ui.add_sized(size, egui::Spinner::new());
                None
            }
            other => {
                ui.allocate_space(size);
                other.as_ref().and_then(|(_, generated)| generated.as_ref().err().cloned())
            }
        };
        if is_working && self.places_pieces {
            ui.add(
                egui::ProgressBar::new(f32::from(self.progress.percent()) / 100.0)
                    .desired_height(8.0),
            );
            ui.request_repaint_after_secs(0.1);
        } else {
            ui.label(words.unwrap_or_default());
        }
    }

    fn options(&mut self, ui: &mut Ui) {
        ui.set_width(290.0);
        widgets::segmented(ui, &mut self.kind, MapStyle::ALL.map(|kind| (kind, kind.to_string())));
        ui.add_space(GAP_LARGE / 2.0);
        self.fields.show(ui);
        widgets::section(ui, &t!("seed"));
        ui.horizontal(|ui| {
            widgets::text_field(ui, &t!("seed"), &mut self.seed, 120.0);
            if Button::new(t!("editor-another")).icon(icons::DICE).clicked(ui) {
                self.seed = fresh_seed().to_string();
            }
        });
        if self.kind.takes_loops() {
            widgets::section(ui, &t!("editor-loops"));
            ui.spacing_mut().slider_width = 210.0;
            let slider =
                Slider::new(&mut self.loops, 0..=GeneratorSettings::MOST_LOOPS).show_value(false);
            ui.horizontal(|ui| ui.add(slider).accessible_name(t!("editor-loops")));
            widgets::caption(ui, t!("editor-loops-advice", loops = self.loops));
        }
        ui.add_space(GAP_LARGE / 2.0);
        ui.checkbox(&mut self.places_pieces, t!("design-generate"))
            .on_hover_text(t!("design-generate-tip"));
        ui.add_enabled_ui(self.places_pieces, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().slider_width = 170.0;
                ui.add(
                    Slider::new(&mut self.difficulty.0, 0..=Difficulty::HARDEST.0)
                        .step_by(5.0)
                        .show_value(false),
                )
                .accessible_name(t!("difficulty"));
                ui.label(self.difficulty.to_string());
            });
            widgets::caption(ui, t!("design-generate-pieces"));
            ui.horizontal(|ui| {
                PuzzleKind::ALL.into_iter().for_each(|kind| self.kind_switch(ui, kind))
            });
        });
        widgets::caption(ui, t!("editor-generate-text"));
    }

    /// Shows the button that adds a kind of puzzle piece to the level, or takes it away.
    fn kind_switch(&mut self, ui: &mut Ui, kind: PuzzleKind) {
        let tile = match kind {
            PuzzleKind::Ogre => Tile::Ogre,
            PuzzleKind::Spikes => Tile::Spikes,
            PuzzleKind::Pits => Tile::Pit,
            PuzzleKind::Arrows => Tile::ArrowRight,
            PuzzleKind::Doors => Tile::Door,
            PuzzleKind::Gates => Tile::ShutGate,
        };
        let button =
            Button::new(kind.to_string()).sprite(pieces::of(tile)).compact().tip(tile.purpose());
        let button = button.selected(self.puzzle_kinds.contains(&kind)).min_size(vec2(40.0, 32.0));
        if button.clicked(ui) && !self.puzzle_kinds.remove(&kind) {
            self.puzzle_kinds.insert(kind);
        }
    }
}
