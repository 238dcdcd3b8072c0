//! The dialog that generates a map, with a preview that follows every change.

use std::sync::Arc;

use egui::{Context, Slider, Ui, vec2};

use super::sizing::SizeFields;
use crate::engine::cancel::{Cancel, Cancelled, ProgressMeter};
use crate::engine::chase::design::{Assessment, DesignRequest, Proposal};
use crate::engine::chase::solver::Difficulty;
use crate::engine::dice::Seed;
use crate::engine::map::generate::{GeneratorSettings, MapStyle};
use crate::engine::map::{Map, Size};
use crate::i18n::t;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::icons;
use crate::ui::kit::job::Latest;
use crate::ui::kit::theme::GAP_LARGE;
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::shell::fresh_seed;

const PREVIEW_HEIGHT: f32 = 320.0;

/// The walls, and the difficulty of a level to be made of them.
type Order = (GeneratorSettings, Option<Difficulty>);

struct Made {
    map: Arc<Map>,
    picture: Thumbnail,
    outcome: Option<String>,
}

fn make(
    (recipe, difficulty): Order,
    gauge: ProgressMeter,
    cancel: &Cancel,
) -> Result<Result<Made, String>, Cancelled> {
    let walls = recipe.generate();
    cancel.check()?;
    let (map, outcome) =
        match difficulty.map(|it| DesignRequest::populate(walls.clone(), it, recipe.seed)) {
            None => (Arc::new(walls), None),
            Some(Err(refusal)) => return Ok(Err(refusal.to_string())),
            Some(Ok(request)) => match (DesignRequest { gauge, ..request }).propose(cancel)? {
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
    Ok(Ok(Made { picture: Thumbnail::new(&map), map, outcome }))
}

pub(crate) struct Generator {
    kind: MapStyle,
    fields: SizeFields,
    seed: String,
    loops: u8,
    pins_a_level: bool,
    difficulty: Difficulty,
    gauge: ProgressMeter,
    made: Latest<Order, Result<Made, String>>,
    /// The user has agreed, and waits only for the map.
    accepted: bool,
}

impl Generator {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            kind: MapStyle::default(),
            fields: SizeFields::new(size).unfocused(),
            seed: fresh_seed().to_string(),
            loops: GeneratorSettings::DEFAULT_LOOPS,
            pins_a_level: false,
            difficulty: Difficulty(30),
            gauge: ProgressMeter::default(),
            made: Latest::default(),
            accepted: false,
        }
    }

    fn order(&self) -> Result<Order, String> {
        let seed: Seed = self.seed.parse().map_err(|_| t!("editor-bad-seed"))?;
        Ok((
            GeneratorSettings {
                kind: self.kind,
                size: self.fields.size()?,
                seed,
                loops: self.loops,
            },
            self.pins_a_level.then_some(self.difficulty),
        ))
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Reply<Arc<Map>> {
        let reply = widgets::dialog(ctx, &t!("editor-generate-title"), 780.0, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| self.options(ui));
                ui.add_space(GAP_LARGE);
                ui.vertical(|ui| self.preview(ui));
            });
            let failure =
                self.made.found.as_ref().and_then(|(_, made)| made.as_ref().err().cloned());
            let accept = Button::new(t!("editor-use-generated")).primary();
            widgets::choices(ui, [(accept.disabled_because(self.order().err().or(failure)), ())])
        });
        self.accepted |= matches!(reply, Reply::Done(()));
        let gauge = self.gauge.clone();
        match self.order().ok().and_then(|order| {
            self.made.ask(ctx, &order, |order, cancel| make(order, gauge, cancel))
        }) {
            _ if matches!(reply, Reply::Cancelled) => Reply::Cancelled,
            Some(made) if std::mem::take(&mut self.accepted) => {
                made.as_ref().map_or(Reply::Open, |made| Reply::Done(Arc::clone(&made.map)))
            }
            _ => Reply::Open,
        }
    }

    fn preview(&mut self, ui: &mut Ui) {
        let (size, is_working) =
            (vec2(ui.available_width(), PREVIEW_HEIGHT), self.made.is_working());
        let words = match &mut self.made.found {
            Some((_, Ok(made))) => {
                made.picture.show(ui, size);
                made.outcome.clone()
            }
            None if is_working => {
                ui.add_sized(size, egui::Spinner::new());
                None
            }
            other => {
                ui.allocate_space(size);
                other.as_ref().and_then(|(_, made)| made.as_ref().err().cloned())
            }
        };
        if is_working && self.pins_a_level {
            ui.add(
                egui::ProgressBar::new(f32::from(self.gauge.percent()) / 100.0).desired_height(8.0),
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
        ui.checkbox(&mut self.pins_a_level, t!("design-generate"))
            .on_hover_text(t!("design-generate-tip"));
        ui.add_enabled_ui(self.pins_a_level, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().slider_width = 170.0;
                ui.add(
                    Slider::new(&mut self.difficulty.0, 0..=Difficulty::HARDEST.0)
                        .step_by(5.0)
                        .show_value(false),
                )
                .accessible_name(t!("difficulty"));
                ui.label(self.difficulty.to_string());
            })
        });
        widgets::caption(ui, t!("editor-generate-text"));
    }
}
