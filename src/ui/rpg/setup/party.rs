//! Building the party.

use egui::{Label, Slider, Ui, vec2};

use crate::engine::rpg::{Class, Combat, Hero, Names, Recruit, Ruleset, Stat};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::icons;
use crate::ui::kit::sprites::beings;
use crate::ui::kit::theme::{self, GAP, GAP_SMALL, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene::rpg::{names, parts, words};

/// The party that the player is putting together.
#[derive(Default)]
pub(crate) struct PartyEditor {
    members: Vec<Recruit>,
    /// The last default party. While the members are these, the player has changed nothing.
    suggested: Vec<Recruit>,
    /// The name lists that `suggested` was named from.
    lists: Names,
}

impl PartyEditor {
    /// Suggests a party from the lists, unless the player has made one.
    pub(crate) fn name_from(&mut self, names: &Names) {
        if self.members.is_empty() || (self.members == self.suggested && self.lists != *names) {
            self.suggest(names);
        }
    }

    fn suggest(&mut self, names: &Names) {
        self.suggested = names::party(&Class::ALL, 1, names);
        self.members.clone_from(&self.suggested);
        self.lists.clone_from(names);
    }

    pub(crate) fn recruits(&self) -> Vec<Recruit> {
        let trimmed = |it: &Recruit| Recruit { name: it.name.trim().to_owned(), ..it.clone() };
        self.members.iter().map(trimmed).collect()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, names: &Names, combat: Combat) {
        let default = Button::new(t!("rpg-default-party")).icon(icons::DICE);
        if parts::heading(ui, &t!("rpg-party"), default.tip(t!("rpg-default-party-tip"))) {
            self.suggest(names);
        }
        let (count, mut dismissed) = (self.members.len(), None);
        ui.columns(Recruit::MOST, |columns| {
            let (mut height, classes) =
                (0.0, Vec::from_iter(self.members.iter().map(|it| it.class)));
            for (place, (ui, member)) in columns.iter_mut().zip(&mut self.members).enumerate() {
                let card = |ui: &mut Ui| card(ui, member, &classes[..place], count == 1, combat);
                let card = theme::card(ui).inner_margin(GAP).show(ui, card);
                height = card.response.rect.height();
                dismissed = dismissed.or(card.inner.then_some(place));
            }
            if let Some(ui) = columns.get_mut(count) {
                let add = Button::new(t!("rpg-add-hero")).icon(icons::PLUS);
                if add.min_size(vec2(ui.available_width(), height)).clicked(ui) {
                    self.add(names);
                }
            }
        });
        if let Some(place) = dismissed {
            self.members.remove(place);
        }
    }

    /// Adds a hero of a class that the party lacks, with an unused name if the lists have one.
    fn add(&mut self, names: &Names) {
        let is_new = |class: &Class| self.members.iter().all(|it| it.class != *class);
        let class = Class::ALL.into_iter().find(is_new).unwrap_or(Class::Warrior);
        let level = self.members.first().map_or(1, |it| it.level);
        let mut offered = names::party(&[class; Recruit::MOST], level, names);
        offered.sort_by_key(|new| self.members.iter().any(|it| it.name == new.name));
        self.members.push(offered.swap_remove(0));
    }
}

/// Shows the card of a hero who comes after heroes of the `earlier` classes. Returns whether the
/// player removed the hero.
fn card(
    ui: &mut Ui,
    member: &mut Recruit,
    earlier: &[Class],
    is_alone: bool,
    combat: Combat,
) -> bool {
    let (palette, number) = (Palette::of(ui), earlier.len() + 1);
    ui.spacing_mut().item_spacing.y = GAP_SMALL;
    let top = ui.horizontal(|ui| {
        beings::of_class(member.class, earlier.iter().filter(|it| **it == member.class).count())
            .show(ui, if ui.content_rect().height() < 900.0 { 32.0 } else { 64.0 });
        let width = ui.available_width() - theme::CONTROL_HEIGHT - GAP;
        widgets::text_field(ui, &t!("rpg-hero-name", number = number), &mut member.name, width);
        member.name = member.name.chars().take(Recruit::LONGEST_NAME).collect();
        let dismiss = Button::new(t!("rpg-dismiss-hero", number = number)).icon(icons::CLOSE);
        let refusal = is_alone.then(|| t!("rpg-last-hero"));
        dismiss.compact().quiet().disabled_because(refusal).clicked(ui)
    });
    widgets::segmented(ui, &mut member.class, Class::ALL.map(|class| (class, class.to_string())));
    ui.horizontal(|ui| {
        ui.label(t!("rpg-level", level = member.level));
        ui.add_space((ui.available_width() - 200.0).max(0.0));
        ui.spacing_mut().slider_width = ui.available_width();
        let slider = ui.add(Slider::new(&mut member.level, Recruit::LEVELS).show_value(false));
        let slider = slider.accessible_name(t!("rpg-hero-level", number = number));
        let tip = match combat {
            Combat::Chance => t!("rpg-level-tip"),
            Combat::Tactics => t!("rpg-run-level-tip"),
        };
        widgets::focus_ring(ui, &slider.on_hover_text(tip));
    });
    let hero = Hero::new(Ruleset::newest().content, member.clone(), combat, 0);
    let stats = Stat::ALL.map(|stat| format!("{} {}", words::stat(stat), hero.stat(stat)));
    let (hp, mp) = (hero.max_hp(), hero.max_mp());
    parts::tighten(ui);
    ui.add(Label::new(parts::small(class_description(&hero), palette.text)).wrap());
    parts::line(ui, parts::small(stats.join(" · "), palette.muted));
    let skills = hero.skills().map(|(_, skill)| format!(" · {}", skill.name()));
    parts::line(
        ui,
        parts::small(format!("HP {hp} · MP {mp}{}", skills.collect::<String>()), palette.muted),
    );
    top.inner
}

fn class_description(hero: &Hero) -> String {
    match (hero.combat, hero.class) {
        (Combat::Chance, Class::Warrior) => t!("rpg-warrior-nature"),
        (Combat::Chance, Class::Sorcerer) => t!("rpg-sorcerer-nature"),
        (Combat::Chance, Class::Paladin) => t!("rpg-paladin-nature"),
        (Combat::Tactics, Class::Warrior) => t!("rpg-warrior-role"),
        (Combat::Tactics, Class::Sorcerer) => t!("rpg-sorcerer-role"),
        (Combat::Tactics, Class::Paladin) => t!("rpg-paladin-role"),
    }
}
