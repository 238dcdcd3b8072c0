//! The cards that sum up a battle, a victory and a whole game.

use egui::{Align2, Color32, Context, Id, Order, Rect, RichText, Ui};

use super::offer::{self, Command, Offer, key};
use super::{Adventure, Screen};
use crate::engine::game::Game;
use crate::engine::rpg::{Action, Encounters, Ending, Hero, Report, Rpg, Share, Stat};
use crate::i18n::t;
use crate::ui::kit::icons;
use crate::ui::kit::sprites::{Sprite, beings, land, pieces};
use crate::ui::kit::theme::{self, GAP, GAP_LARGE, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::scene::rpg::{parts, words};
use crate::ui::shell::Shell;

const WIDTH: f32 = 470.0;

pub(crate) fn offers(adventure: &Adventure) -> Vec<Offer> {
    let first = |button: Button, command| Offer::new(button.primary(), key::CONFIRM, command);
    let retire = Button::new(t!("rpg-retire")).icon(icons::TROPHY);
    let play_on = Button::new(t!("rpg-play-on")).icon(icons::PLAY);
    let [retiring, playing_on] = [Action::Retire, Action::PlayOn].map(Command::Do);
    match (adventure.screen(), can_build_a_streak(adventure.game())) {
        (Screen::Summary, _) => vec![first(Button::new(t!("continue")), Command::MoveOn)],
        // The Enter that struck the last blow must not also end the streak before it starts.
        (Screen::Victory, true) => {
            vec![first(play_on, playing_on), Offer::new(retire, key::RETIRE, retiring)]
        }
        (Screen::Victory, false) => {
            vec![first(retire, retiring), Offer::new(play_on, key::PLAY_ON, playing_on)]
        }
        _ if adventure.session.wants_name() => Vec::new(),
        _ => vec![first(Button::new(t!("rpg-new-game")).icon(icons::DICE), Command::NewGame)],
    }
}

fn can_build_a_streak(game: &Rpg) -> bool {
    let is_endless = game.options().encounters == Encounters::AnyStep;
    game.streak().is_some() && (is_endless || game.world().battles_left() > 0)
}

/// A card that floats at one `side` of `over`.
pub(crate) fn card<T>(
    ctx: &Context,
    name: &str,
    over: Rect,
    side: Align2,
    content: impl FnOnce(&mut Ui) -> T,
) -> T {
    let area = egui::Area::new(Id::unique(name)).order(Order::Middle).pivot(side);
    let frame = |ui: &Ui| theme::card(ui).inner_margin(1.5 * GAP).shadow(ui.visuals().popup_shadow);
    let area = area.fixed_pos(side.pos_in_rect(&over.shrink(GAP_LARGE)));
    area.show(ctx, |ui| frame(ui).show(ui, content).inner).inner
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut Adventure, shell: &mut Shell) -> Option<Command> {
    let (over, screen) = (ui.max_rect(), adventure.screen());
    let (game, scene) = adventure.session.picture();
    if screen == Screen::Summary {
        // The stage keeps the size that it had during the battle.
        super::battle::strip(ui).show(ui, |_| {});
        scene.stage.show(ui, game, None);
        if scene.is_busy(ui) {
            return None;
        }
    } else {
        scene.land.show(ui, game);
    }
    ui.painter().rect_filled(over, 0, Palette::of(ui).backdrop.gamma_multiply(0.6));
    card(ui, "results", over, Align2::CENTER_CENTER, |ui| {
        ui.set_width(WIDTH);
        match &adventure.summary {
            Some(report) => summary(ui, adventure.game(), report),
            None => reckoning(ui, adventure.game(), screen),
        }
        if screen == Screen::Over {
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

fn headline(ui: &mut Ui, sprite: Sprite, title: String, color: Color32, text: String) {
    ui.horizontal_top(|ui| {
        sprite.show(ui, 48.0);
        ui.vertical(|ui| {
            parts::tighten(ui);
            ui.label(RichText::new(title).heading().color(color));
            ui.weak(text);
        });
    });
    ui.separator();
}

fn summary(ui: &mut Ui, game: &Rpg, report: &Report) {
    let palette = Palette::of(ui);
    let setback = match game.setback(report.ending) {
        _ if game.streak().is_some() => t!("rpg-streak-over"),
        0 => t!("rpg-back-at-start"),
        points => format!("{} {}", t!("rpg-back-at-start"), t!("rpg-points-lost", points = points)),
    };
    let (sprite, title, color, text) = match report.ending {
        Ending::Won => {
            let text = t!("rpg-won-text", rounds = report.rounds);
            (land::BANNER, t!("rpg-won"), palette.green, text)
        }
        Ending::Defeat => (pieces::BATTLE, t!("rpg-defeated"), palette.red, setback),
        Ending::GaveUp => (land::CAMP, t!("rpg-gave-up"), palette.orange, setback),
    };
    headline(ui, sprite, title, color, text);
    for (hero, share) in game.party().iter().zip(&report.shares) {
        ui.horizontal_top(|ui| {
            beings::hero(hero.class).show(ui, 36.0);
            ui.vertical(|ui| hero_share(ui, hero, *share, report.ending));
        });
    }
}

fn hero_share(ui: &mut Ui, hero: &Hero, share: Share, ending: Ending) {
    let (palette, coins) = (Palette::of(ui), t!("rpg-coins", coins = share.coins));
    parts::tighten(ui);
    let (text, color) = match ending {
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

/// The score, part by part.
fn reckoning(ui: &mut Ui, game: &Rpg, screen: Screen) {
    let (palette, points, tally) = (Palette::of(ui), game.points(), game.tally());
    let text = match screen {
        Screen::Victory if can_build_a_streak(game) => t!("rpg-streak-offer"),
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
    ui.scope(|ui| {
        parts::tighten(ui);
        for (name, sign, amount, unit) in [
            (t!("rpg-goal"), "+", points.victory, ""),
            (t!("rpg-points-exploring"), "+", points.exploring, ""),
            (t!("rpg-battles-won"), "+", points.battles, ""),
            (t!("rpg-points-setbacks"), "−", points.setbacks, ""),
            (t!("rpg-points-head-start"), "−", points.head_start_percent, "%"),
        ] {
            if amount > 0 {
                parts::figure(ui, name, format!("{sign}{amount}{unit}"), palette.text);
            }
        }
        let total = RichText::new(game.score().to_string()).heading().color(palette.yellow);
        parts::spread(ui, |ui| parts::line(ui, t!("scores-score")), |ui| drop(ui.label(total)));
    });
}
