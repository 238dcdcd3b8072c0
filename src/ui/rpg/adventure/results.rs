//! The cards that sum up a battle, a victory and a whole game.

use egui::{Align2, Context, Id, Order, Rect, Ui};

use super::offer::{self, AdventureCommand, OfferedCommand, key};
use super::run_summary::{headline, points};
use super::state::{AdventureScreen, Subscreen};
use super::{hints, run_summary, victory};
use crate::engine::game::{Game, Outcome};
use crate::engine::rpg::{
    Action, BattleReport, Combat, Ending, Hero, HeroResult, Rpg, RpgMode, Scenario, Stat,
};
use crate::i18n::t;
use crate::ui::kit::icons;
use crate::ui::kit::sprites::{beings, land, pieces};
use crate::ui::kit::theme::{self, GAP, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene::rpg::{parts, words};
use crate::ui::shell::Shell;

const WIDTH: f32 = 470.0;
const RUN_SUMMARY_WIDTH: f32 = 660.0;

pub(crate) fn offers(adventure: &AdventureScreen) -> Vec<OfferedCommand> {
    let first =
        |button: Button, command| OfferedCommand::new(button.primary(), key::CONFIRM, command);
    let retire = Button::new(t!("rpg-retire")).icon(icons::TROPHY);
    let play_on = Button::new(t!("rpg-play-on")).icon(icons::PLAY);
    let [retiring, playing_on] = [Action::Retire, Action::PlayOn].map(AdventureCommand::Do);
    match (adventure.screen(), can_build_a_streak(adventure.game())) {
        (Subscreen::Summary, _) => {
            vec![first(Button::new(t!("continue")), AdventureCommand::Dismiss)]
        }
        // The Enter that struck the last blow must not also end the streak before it starts.
        (Subscreen::Victory, true) => {
            vec![first(play_on, playing_on), OfferedCommand::new(retire, key::RETIRE, retiring)]
        }
        (Subscreen::Victory, false) => {
            vec![first(retire, retiring), OfferedCommand::new(play_on, key::PLAY_ON, playing_on)]
        }
        _ if adventure.session.wants_name() => Vec::new(),
        _ => {
            let new_game = Button::new(t!("rpg-new-game")).icon(icons::DICE);
            let again = Button::new(t!("rpg-again")).icon(icons::RETRY).tip(t!("rpg-again-tip"));
            let game = adventure.game();
            let Scenario::Expedition(floor) = game.scenario() else {
                return vec![first(new_game, AdventureCommand::NewGame)];
            };
            let same_tier = AdventureCommand::Again(floor.tier);
            let new_game = OfferedCommand::new(new_game, key::NEW_GAME, AdventureCommand::NewGame);
            match victory::unlocked_tier(game, floor) {
                _ if adventure.session.is_playtest => vec![first(again, same_tier)],
                Some(next) => vec![
                    first(
                        Button::new(t!("rpg-next-tier", tier = next.0)).icon(icons::RISING),
                        AdventureCommand::Again(next),
                    ),
                    OfferedCommand::new(again, key::SAME_TIER, same_tier),
                    new_game,
                ],
                None => vec![first(again, same_tier), new_game],
            }
        }
    }
}

fn can_build_a_streak(game: &Rpg) -> bool {
    game.streak().is_some() && (game.has_ambushes() || game.world().battles_left() > 0)
}

/// Shows `content` on a card that floats in the middle of `over`.
fn card<T>(ctx: &Context, over: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    let area =
        egui::Area::new(Id::unique("results")).order(Order::Middle).pivot(Align2::CENTER_CENTER);
    let frame = |ui: &Ui| theme::card(ui).inner_margin(1.5 * GAP).shadow(ui.visuals().popup_shadow);
    area.fixed_pos(over.center()).show(ctx, |ui| frame(ui).show(ui, content).inner).inner
}

pub(crate) fn show(
    ui: &mut Ui,
    adventure: &mut AdventureScreen,
    shell: &mut Shell,
) -> Option<AdventureCommand> {
    let (over, screen) = (ui.max_rect(), adventure.screen());
    let (game, scene) = adventure.session.picture();
    if screen == Subscreen::Summary {
        hints::above_battle(ui, game);
        scene.battle_view.show(ui, game, None);
        if scene.is_busy(ui) {
            return None;
        }
    } else {
        scene.map_view.show(ui, game);
    }
    ui.painter().rect_filled(over, 0, Palette::of(ui).backdrop.gamma_multiply(0.6));
    card(ui, over, |ui| {
        let game = adventure.game();
        ui.set_width(WIDTH);
        match (&adventure.summary, game.scenario()) {
            (Some(report), _) => summary(ui, game, report),
            (None, Scenario::World(_)) => world_result(ui, game, screen),
            (None, Scenario::Expedition(floor)) => {
                ui.set_width(RUN_SUMMARY_WIDTH);
                run_summary::show(ui, game, floor);
            }
        }
        if screen == Subscreen::Over {
            adventure.session.show_score(ui, shell);
        }
        let offers = offers(adventure);
        if offers.is_empty() {
            return None;
        }
        ui.separator();
        ui.horizontal(|ui| offer::buttons(ui, offers)).inner
    })
}

fn summary(ui: &mut Ui, game: &Rpg, report: &BattleReport) {
    let palette = Palette::of(ui);
    let points = game.setback(report.ending);
    let points_lost = t!("rpg-points-lost", points = points);
    let (after_win, setback, gave_up) = match game.scenario() {
        Scenario::World(_) => {
            let setback = match points {
                _ if game.streak().is_some() => t!("rpg-streak-over"),
                0 => t!("rpg-back-at-start"),
                _ => format!("{} {points_lost}", t!("rpg-back-at-start")),
            };
            (t!("rpg-all-rested"), setback, t!("rpg-gave-up"))
        }
        Scenario::Expedition(floor) => {
            let after_win = match floor.stairs_heal_percent() {
                _ if game.outcome() == Outcome::Won => t!("rpg-way-out"),
                percent @ 1.. if game.world().has_stairs(game.at()) => {
                    t!("rpg-stairs-heal", percent = percent)
                }
                _ => t!("rpg-wounds-stay"),
            };
            (after_win, format!("{} {points_lost}", t!("rpg-fled-text")), t!("rpg-fled"))
        }
    };
    let (sprite, title, color, text) = match report.ending {
        Ending::Won => {
            let text = format!("{} {after_win}", t!("rpg-won-text", rounds = report.rounds));
            (land::BANNER, t!("rpg-won"), palette.green, text)
        }
        Ending::Defeat => (pieces::BATTLE, t!("rpg-defeated"), palette.red, setback),
        Ending::GaveUp => (land::CAMP, gave_up, palette.orange, setback),
    };
    headline(ui, sprite, title, color, text);
    match game.mode() {
        // Each hero's own coins are shown below.
        RpgMode::World(_) => {}
        RpgMode::Expedition => {
            let (sign, color) = if report.ending == Ending::Won {
                ("+", palette.yellow)
            } else {
                ("−", palette.red)
            };
            parts::figure(ui, t!("rpg-purse"), format!("{sign}{}", report.shares[0].coins), color);
        }
    }
    for (hero, share) in game.party().iter().zip(&report.shares) {
        ui.horizontal_top(|ui| {
            beings::hero(hero).show(ui, 36.0);
            ui.vertical(|ui| hero_share(ui, hero, *share, report.ending));
        });
    }
}

fn hero_share(ui: &mut Ui, hero: &Hero, share: HeroResult, ending: Ending) {
    let (palette, coins) = (Palette::of(ui), t!("rpg-coins", coins = share.coins));
    parts::tighten(ui);
    let (text, color) = match ending {
        _ if hero.combat == Combat::Tactics => {
            (format!("HP {}/{}", hero.hp, hero.max_hp()), palette.text)
        }
        Ending::Won => {
            (t!("rpg-spoils", coins = coins, experience = share.experience), palette.yellow)
        }
        _ => (format!("−{coins}"), palette.red),
    };
    parts::spread(ui, |ui| parts::line(ui, &hero.name), |ui| drop(ui.colored_label(color, text)));
    if hero.level == share.old_level {
        return parts::experience_gauge(ui, hero);
    }
    let mut before = hero.clone();
    before.level = share.old_level;
    let gains =
        Stat::ALL.map(|it| format!("{} +{}", words::stat(it), hero.stat(it) - before.stat(it)));
    let (hp, mp) = (hero.max_hp() - before.max_hp(), hero.max_mp() - before.max_mp());
    ui.horizontal(|ui| {
        widgets::chip(ui, &t!("rpg-level-up", level = hero.level), palette.green);
        ui.label(parts::small(format!("HP +{hp} · MP +{mp}"), palette.green));
    });
    ui.label(parts::small(gains.join(" · "), palette.green));
}

/// Shows the result of a game in a single world, at its victory or its end.
fn world_result(ui: &mut Ui, game: &Rpg, screen: Subscreen) {
    let (palette, tally) = (Palette::of(ui), game.tally());
    let text = match screen {
        Subscreen::Victory if can_build_a_streak(game) => t!("rpg-streak-offer"),
        _ => t!(
            "rpg-record",
            progress = words::progress(game),
            won = tally.wins,
            all = tally.battles()
        ),
    };
    if game.is_victorious() {
        headline(ui, beings::CROWN, t!("rpg-victory"), palette.yellow, text);
    } else {
        headline(ui, land::CAMP, t!("rpg-game-ended"), palette.text, text);
    }
    points(ui, game);
}
