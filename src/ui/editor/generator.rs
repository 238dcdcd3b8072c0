//! The dialog that generates a map, with a preview that follows every change.

use std::sync::Arc;

use egui::{Context, Slider, Ui, vec2};

use super::sizing::SizeFields;
use crate::engine::dice::Seed;
use crate::engine::map::generate::{Kind, Recipe};
use crate::engine::map::{Map, Size};
use crate::i18n::t;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::icons;
use crate::ui::kit::job::Latest;
use crate::ui::kit::theme::GAP_LARGE;
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::shell::fresh_seed;

const PREVIEW_HEIGHT: f32 = 320.0;

pub(crate) struct Generator {
    kind: Kind,
    fields: SizeFields,
    seed: String,
    loops: u8,
    made: Latest<Recipe, (Arc<Map>, Thumbnail)>,
    /// The user has agreed, and waits only for the map.
    accepted: bool,
}

impl Generator {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            kind: Kind::default(),
            fields: SizeFields::new(size).unfocused(),
            seed: fresh_seed().to_string(),
            loops: Recipe::DEFAULT_LOOPS,
            made: Latest::default(),
            accepted: false,
        }
    }

    fn recipe(&self) -> Result<Recipe, String> {
        let seed: Seed = self.seed.parse().map_err(|_| t!("editor-bad-seed"))?;
        Ok(Recipe { kind: self.kind, size: self.fields.size()?, seed, loops: self.loops })
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Reply<Arc<Map>> {
        let reply = widgets::dialog(ctx, &t!("editor-generate-title"), 780.0, |ui| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| self.options(ui));
                ui.add_space(GAP_LARGE);
                let size = vec2(ui.available_width(), PREVIEW_HEIGHT);
                let is_working = self.made.is_working();
                match &mut self.made.found {
                    Some((_, (_, picture))) => picture.show(ui, size),
                    None if is_working => drop(ui.add_sized(size, egui::Spinner::new())),
                    None => drop(ui.allocate_space(size)),
                }
            });
            let accept = Button::new(t!("editor-use-generated")).primary();
            widgets::choices(ui, [(accept.disabled_because(self.recipe().err()), ())])
        });
        self.accepted |= matches!(reply, Reply::Done(()));
        let make = |recipe: Recipe, _: &_| {
            let map = Arc::new(recipe.generate());
            Ok((Arc::clone(&map), Thumbnail::new(&map)))
        };
        match self.recipe().ok().and_then(|recipe| self.made.ask(ctx, &recipe, make)) {
            _ if matches!(reply, Reply::Cancelled) => Reply::Cancelled,
            Some((map, _)) if self.accepted => Reply::Done(Arc::clone(map)),
            _ => Reply::Open,
        }
    }

    fn options(&mut self, ui: &mut Ui) {
        ui.set_width(290.0);
        widgets::segmented(ui, &mut self.kind, Kind::ALL.map(|kind| (kind, kind.to_string())));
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
            let slider = Slider::new(&mut self.loops, 0..=Recipe::MOST_LOOPS).show_value(false);
            ui.horizontal(|ui| ui.add(slider).accessible_name(t!("editor-loops")));
            widgets::caption(ui, t!("editor-loops-advice", loops = self.loops));
        }
        ui.add_space(GAP_LARGE / 2.0);
        widgets::caption(ui, t!("editor-generate-text"));
    }
}
