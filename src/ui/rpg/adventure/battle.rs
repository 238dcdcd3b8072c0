//! The battle screen: it turns the player's choice of a card and a target into an action.

use egui::{CentralPanel, Ui};

use super::autopilot::AutopilotTask;
use super::battle_choices::Card;
use super::cursor::neighbour;
use super::offer::{AdventureCommand, AdventureDialog, OfferedCommand, key};
use super::state::AdventureScreen;
use super::{hints, item_list};
use crate::engine::map::Dir;
use crate::engine::rpg::{
    Action, BattleSnapshot, Category, Combat, Fighter, HeroId, Item, Reach, Rpg, RpgMode,
    SkillEffect, SkillId,
};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::icons;
use crate::ui::kit::widgets::Button;
use crate::ui::scene::rpg::battle_view::{HoveredFighter, PlannedAction};

impl AdventureScreen {
    /// Lists the acting hero's cards: the weapon, the guard, skills, spells and potions. Spare gear
    /// comes last, and is left out in an expedition, where skills need the room.
    pub(super) fn cards(&self) -> Vec<Card> {
        let hero = &self.game().party()[self.hero];
        let mut spare = item_list::of_bag(self.hero, self.game());
        let is_kept = |item: Item| hero.combat == Combat::Chance || !item.category().is_gear();
        spare.retain(|line| !line.is_equipped && is_kept(line.item));
        spare.sort_by_key(|line| line.item.category().is_gear());
        let guard = (hero.combat == Combat::Tactics).then_some(Card::Guard);
        let skills = hero.skills().map(|(id, _)| Card::Skill(id));
        let items = spare.into_iter().map(|line| Card::Item(line.item));
        [Card::Attack].into_iter().chain(guard).chain(skills).chain(items).collect()
    }

    pub(super) fn card(&self) -> Card {
        Some(self.choices.cards[self.hero.0])
            .filter(|it| self.cards().contains(it))
            .unwrap_or_default()
    }

    pub(super) fn choose_card(&mut self, card: Card) {
        let target = self.target_of(card);
        self.choices.cards[self.hero.0] = card;
        self.choices.has_changed = true;
        target.into_iter().for_each(|target| self.choices.aim_at(target));
    }

    /// Lists whom the card can be aimed at. The list is empty if it needs no target.
    fn targets(&self, card: Card) -> Vec<Fighter> {
        let game = self.game();
        let skill =
            if let Card::Skill(id) = card { game.party()[self.hero].skill(id) } else { None };
        let reach = match card {
            Card::Attack => Reach::Foe,
            Card::Item(item) if item.category() == Category::Spell => Reach::Foe,
            Card::Skill(_) => skill.map_or(Reach::Own, |it| it.reach),
            Card::Guard | Card::Item(_) => Reach::Own,
        };
        let foes = game.battle().into_iter().flat_map(|battle| battle.standing());
        match reach {
            Reach::Foe => foes.map(|(id, _)| id.into()).collect(),
            Reach::Friend => {
                let can_revive = skill.is_some_and(|it| it.can_revive());
                game.heroes()
                    .filter(|it| it.1.is_standing() || can_revive)
                    .map(|it| it.0.into())
                    .collect()
            }
            Reach::Own | Reach::Foes | Reach::Friends => Vec::new(),
        }
    }

    /// Returns the player's target for a card. For a skill that isn't chosen yet, it suggests the
    /// target that the skill does the most for.
    fn target_of(&self, card: Card) -> Option<Fighter> {
        let mut targets = self.targets(card);
        targets
            .sort_by_key(|it| ![self.choices.foe.into(), self.choices.friend.into()].contains(it));
        if let Card::Skill(skill) = card
            && card != self.card()
        {
            targets.sort_by_key(|target| {
                std::cmp::Reverse(need(self.game(), self.hero, skill, *target))
            });
        }
        targets.first().copied()
    }

    pub(super) fn action(&self, card: Card) -> Action {
        self.action_at(card, self.target_of(card))
    }

    /// Returns the card and the target under the pointer, or else the chosen ones.
    fn planned(&self) -> (Card, Option<Fighter>) {
        let pointed_card = self
            .choices
            .pointed_card
            .filter(|it| self.points_with_mouse && self.cards().contains(it));
        let card = pointed_card.unwrap_or(self.card());
        let is_target = |it: &Fighter| self.points_with_mouse && self.targets(card).contains(it);
        (card, self.choices.pointed_fighter.filter(is_target).or(self.target_of(card)))
    }

    /// Returns the action that the forecast shows, and that Enter takes.
    fn planned_action(&self) -> Action {
        let (card, target) = self.planned();
        self.action_at(card, target)
    }

    pub(super) fn choose_what_is_pointed_at(&mut self) {
        let (card, target) = self.planned();
        self.choose_card(card);
        target.into_iter().for_each(|target| self.choices.aim_at(target));
    }

    fn action_at(&self, card: Card, target: Option<Fighter>) -> Action {
        let hero = self.hero;
        let foe = if let Some(Fighter::Monster(foe)) = target { foe } else { self.choices.foe };
        match card {
            Card::Attack => Action::Attack(hero, foe),
            Card::Guard => Action::Guard(hero),
            Card::Skill(skill) => Action::Use(hero, skill, target.unwrap_or(hero.into())),
            Card::Item(item) => {
                let mut lines = item_list::of_bag(hero, self.game()).into_iter();
                let line = lines.find(|line| line.item == item && !line.is_equipped);
                let slot = line.map(|line| line.place).unwrap_or_default();
                match item.category() {
                    Category::Spell => Action::Cast(hero, slot, foe),
                    Category::Potion => Action::Drink(hero, slot),
                    Category::Weapon | Category::Armour => Action::Equip(hero, slot),
                }
            }
        }
    }
}

/// Rates how useful the skill would be on this target. Only the order of the ratings matters.
fn need(game: &Rpg, hero: HeroId, id: SkillId, target: Fighter) -> Option<i64> {
    game.check(Action::Use(hero, id, target)).ok()?;
    let (now, skill) = (BattleSnapshot::of(game)?, game.party()[hero].skill(id)?);
    Some(match target {
        Fighter::Hero(friend) => {
            let is_healing = skill.effects.iter().any(|it| matches!(it, SkillEffect::Heal(_)));
            let full = if is_healing { now.party[friend].max_hp() } else { now.party[friend].hp };
            i64::from(full) - i64::from(now.after_monsters().party[friend].hp)
        }
        Fighter::Monster(foe) => {
            // A skill that interrupts is wasted on a monster whose intent can't be interrupted.
            let monster = now.battle.monsters[foe];
            let breaks = skill.effects.contains(&SkillEffect::Break);
            i64::from(monster.blow().most) * i64::from(!breaks || monster.intent.can_be_broken())
        }
    })
}

pub(crate) fn offers(adventure: &AdventureScreen) -> Vec<OfferedCommand> {
    let (game, action) = (adventure.game(), adventure.planned_action());
    let label = match action {
        Action::Cast(..) => t!("rpg-cast"),
        Action::Drink(..) => t!("rpg-drink"),
        Action::Equip(..) => t!("rpg-equip"),
        Action::Guard(_) => t!("rpg-guard-now"),
        Action::Use(hero, skill, _) => {
            t!(
                "rpg-use",
                skill = game.party()[hero].skill(skill).map(ContentEntry::name).unwrap_or_default()
            )
        }
        _ => t!("rpg-attack"),
    };
    let wide = |button: Button| button.min_size([190.0, 0.0].into());
    let (fight, give_up) = match game.mode() {
        RpgMode::World(_) => (AdventureCommand::Run(AutopilotTask::Fight), t!("rpg-give-up")),
        RpgMode::Expedition if adventure.session.play().assisted => {
            (AdventureCommand::Run(AutopilotTask::Fight), t!("rpg-flee"))
        }
        RpgMode::Expedition => (AdventureCommand::Ask(AdventureDialog::AutoFight), t!("rpg-flee")),
    };
    let (auto, command) = match adventure.autopilot {
        Some(_) => {
            (Button::new(t!("rpg-stop")).icon(icons::PAUSE), AdventureCommand::StopAutopilot)
        }
        None => (Button::new(t!("rpg-auto-fight")).icon(icons::PLAY), fight),
    };
    let give_up = Button::new(give_up);
    let no_escape = game.check(Action::GiveUp).err().map(|refusal| refusal.to_string());
    vec![
        OfferedCommand::of_action(wide(Button::new(label).primary()), key::CONFIRM, action, game),
        OfferedCommand::new(wide(auto.tip(t!("rpg-auto-fight-tip"))), key::AUTO_FIGHT, command),
        OfferedCommand::new(
            give_up.icon(icons::FLAG),
            key::GIVE_UP,
            AdventureCommand::Ask(AdventureDialog::GiveUp),
        )
        .refused(no_escape),
    ]
}

pub(crate) fn arrow(adventure: &mut AdventureScreen, dir: Dir) {
    fn beside<T: Copy + PartialEq>(all: Vec<T>, it: Option<T>, dir: Dir) -> Option<T> {
        let place = all.iter().position(|other| Some(*other) == it)?;
        Some(all[neighbour(place, dir, all.len())])
    }
    let card = adventure.card();
    if let Dir::Left | Dir::Right = dir {
        adventure.choose_card(beside(adventure.cards(), Some(card), dir).unwrap_or_default());
    } else if let Some(next) = beside(adventure.targets(card), adventure.target_of(card), dir) {
        adventure.choices.aim_at(next);
    }
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut AdventureScreen) -> Option<AdventureCommand> {
    hints::above_battle(ui, adventure.game());
    let (card, action) = (adventure.card(), adventure.planned_action());
    let targets = adventure.targets(card);
    let aim = PlannedAction { hero: adventure.hero, action };
    let (game, scene) = adventure.session.picture();
    let pointed =
        CentralPanel::no_frame().show(ui, |ui| scene.battle_view.show(ui, game, Some(aim))).inner;
    let fighter = pointed.map(|it| it.fighter);
    if std::mem::replace(&mut adventure.choices.pointed_fighter, fighter) != fighter {
        ui.request_repaint();
    }
    let HoveredFighter { fighter, .. } = pointed.filter(|it| it.is_clicked)?;
    let strikes_all = aim.targets(fighter, adventure.game()) && targets.is_empty();
    match fighter {
        _ if targets.contains(&fighter) => {
            adventure.choices.aim_at(fighter);
            Some(AdventureCommand::Do(adventure.action(card)))
        }
        _ if strikes_all => Some(AdventureCommand::Do(action)),
        Fighter::Hero(hero) => Some(AdventureCommand::Choose(hero)),
        Fighter::Monster(_) => None,
    }
}
