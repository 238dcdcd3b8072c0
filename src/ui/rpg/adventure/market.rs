//! Buying and selling, for the whole party on one screen.

use egui::{CentralPanel, Ui};

use super::bag;
use super::cursor::{Cursor, neighbour};
use super::ledger::{self, COLUMN_WIDTH, Line, Notes};
use super::offer::{Command, Offer, key};
use super::state::{Adventure, Counter};
use crate::engine::map::Dir;
use crate::engine::rpg::{Action, Category, Hero, HeroId, Refusal, Rpg, Shelf, Slot};
use crate::i18n::t;
use crate::ui::kit::sprites::{beings, items, pieces};
use crate::ui::kit::theme::{GAP, GAP_SMALL, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, theme};
use crate::ui::scene::rpg::{names, parts, powers, words};

/// Where an item of the market's list lies.
#[derive(Clone, Copy)]
enum Place {
    Shelf(Shelf),
    Bag(HeroId, Slot),
}

fn lines(adventure: &Adventure) -> Vec<Line<Place>> {
    let game = adventure.game();
    let stock = (0..).map(Shelf).zip(game.wares()).map(|(shelf, ware)| {
        let (place, item, price) = (Place::Shelf(shelf), ware.item, Some(ware.item.price()));
        Line { place, item, count: ware.left, is_equipped: false, price, owner: None }
    });
    let mut owned: Vec<_> = game
        .heroes()
        .flat_map(|(id, _)| {
            ledger::of_bag(id, game).into_iter().map(
                move |Line { place, item, count, is_equipped, owner, .. }| {
                    let (place, price) = (Place::Bag(id, place), Some(item.selling_price()));
                    Line { place, item, count, is_equipped, price, owner }
                },
            )
        })
        .collect();
    owned.sort_by_key(|line| line.is_equipped);
    ledger::by_kind(if adventure.counter == Counter::Sell { owned } else { stock.collect() })
}

pub(crate) fn offers(adventure: &Adventure) -> Vec<Offer> {
    let (game, hero, lines, mut offers) =
        (adventure.game(), adventure.hero, lines(adventure), Vec::new());
    let main = |label, action| {
        let button = Button::new(label).sprite(items::COIN).primary();
        Offer::of_action(button, key::CONFIRM, action, game)
    };
    match lines.get(adventure.line.within(lines.len())).map(|line| (line.place, line.item)) {
        Some((Place::Shelf(shelf), item)) => {
            let buy = Action::Buy(hero, shelf);
            if item.category().is_gear() {
                offers.push(main(t!("rpg-buy-and-equip"), Action::BuyAndEquip(hero, shelf)));
                let only = Button::new(t!("rpg-buy-only")).tip(t!("rpg-buy-only-tip"));
                offers.push(Offer::of_action(only, key::BUY_ONLY, buy, game));
            } else {
                offers.push(main(t!("rpg-buy"), buy));
            }
            if let Err(Refusal::LacksCoins(coins)) = game.check(buy)
                && !loans(adventure, coins).is_empty()
            {
                let borrow = Button::new(t!("rpg-borrow", coins = coins)).tip(t!("rpg-borrow-tip"));
                offers.push(Offer::new(borrow, key::BORROW, Command::Borrow(coins)));
            }
        }
        Some((Place::Bag(owner, slot), item)) => {
            offers.push(main(
                t!("rpg-sell-for", coins = item.selling_price()),
                Action::Sell(owner, slot),
            ));
        }
        None => {}
    }
    let leave = Button::new(t!("rpg-leave-market")).icon(icons::BACK);
    offers.push(Offer::new(leave, key::BACK, Command::Do(Action::Leave)));
    offers
}

/// Returns payments that bring the chosen hero `coins`, from the richest of the others first. The
/// list is empty if they don't have that much together.
pub(crate) fn loans(adventure: &Adventure, mut coins: u32) -> Vec<Action> {
    let purses = adventure.game().party().purses();
    let mut lenders: Vec<_> = (0..).map(HeroId).zip(purses).collect();
    lenders.retain(|(id, _)| *id != adventure.hero && purses.len() > 1);
    lenders.sort_by_key(|(_, purse)| std::cmp::Reverse(*purse));
    let loans = lenders.into_iter().filter_map(|(id, purse)| {
        let lent = coins.min(*purse);
        coins -= lent;
        (lent > 0).then_some(Action::Pay(id, lent, adventure.hero))
    });
    let loans = loans.collect();
    if coins == 0 { loans } else { Vec::new() }
}

pub(crate) fn switch_counter(adventure: &mut Adventure) {
    let other = if adventure.counter == Counter::Buy { Counter::Sell } else { Counter::Buy };
    adventure.counter = other;
    adventure.line = Cursor::TOP;
}

pub(crate) fn arrow(adventure: &mut Adventure, dir: Dir) {
    match dir {
        Dir::Up | Dir::Down => adventure.line.step(dir, lines(adventure).len()),
        _ => {
            adventure.hero =
                HeroId(neighbour(adventure.hero.0, dir, adventure.game().party().len()))
        }
    }
}

/// Describes what the item would change for one hero, and why that hero can't buy it.
fn notes(line: &Line<Place>, id: HeroId, game: &Rpg, palette: &Palette) -> Notes {
    let hero = &game.party()[id];
    let shelf = match line.place {
        Place::Shelf(shelf) => shelf,
        Place::Bag(owner, _) if owner == id => return bag::notes(line, hero, palette),
        Place::Bag(..) => return Vec::new(),
    };
    let refusal = game.check(Action::Buy(id, shelf)).err();
    let mut notes = match (&refusal, line.item.category()) {
        (Some(Refusal::SoldOut), _) if id != HeroId(0) => return Vec::new(),
        (Some(Refusal::SoldOut | Refusal::AlreadyKnown), _) => Vec::new(),
        (_, Category::Potion) => {
            let count = hero.items().filter(|(_, item)| item.form == line.item.form).count();
            let held = (t!("rpg-has", count = count), palette.muted);
            ledger::changes(line.item, hero, palette).into_iter().chain([held]).collect()
        }
        _ => {
            let ends = !ledger::forgone(line.item, hero, palette).is_empty();
            let loss = ends.then(|| (t!("rpg-effects-end"), palette.muted));
            ledger::changes(line.item, hero, palette).into_iter().chain(loss).collect()
        }
    };
    notes.extend(refusal.map(|refusal| (refusal.to_string(), palette.orange)));
    notes
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut Adventure) -> Option<Command> {
    let page = |ui: &mut Ui| {
        let main =
            offers(adventure).into_iter().find(|offer| offer.button.key == Some(key::CONFIRM));
        if header(ui, adventure) {
            switch_counter(adventure);
        }
        let (lines, game, palette) = (lines(adventure), adventure.session.game(), Palette::of(ui));
        let heroes: Vec<_> = game.heroes().map(|(id, _)| id).collect();
        let chosen = (&mut adventure.line, &mut adventure.hero);
        let is_taken = ledger::show(ui, &lines, chosen, &heroes, game, |line, id| {
            notes(line, id, game, palette)
        });
        main.filter(|_| is_taken).map(|offer| offer.command)
    };
    let page = |ui: &mut Ui| parts::centered(ui, bag::LIST_WIDTH, page);
    CentralPanel::default().frame(theme::page(ui)).show(ui, page).inner
}

/// Shows each hero's current gear above that hero's column. Returns whether the player switched
/// between buying and selling.
fn header(ui: &mut Ui, adventure: &Adventure) -> bool {
    let (game, mut is_switched) = (adventure.game(), false);
    let columns = game.party().len() as f32 * (COLUMN_WIDTH + GAP_SMALL);
    let width = ui.available_width() - columns - 2.0 * GAP;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP_SMALL;
        ledger::column(ui, width, |ui| {
            ui.horizontal(|ui| (pieces::MARKET.show(ui, 32.0), ui.heading(t!("rpg-market"))));
            ui.horizontal(|ui| {
                let counters =
                    [(Counter::Buy, t!("rpg-buying")), (Counter::Sell, t!("rpg-selling"))];
                is_switched = widgets::segmented(ui, &mut { adventure.counter }, counters);
                widgets::key_cap(ui, key::EXPLORE.logical_key.name());
            });
        });
        for (id, hero) in game.heroes() {
            ledger::column(ui, COLUMN_WIDTH, |ui| customer(ui, game, id, hero));
        }
    });
    is_switched
}

fn customer(ui: &mut Ui, game: &Rpg, id: HeroId, hero: &Hero) {
    let palette = Palette::of(ui);
    parts::tighten(ui);
    ui.horizontal(|ui| (beings::hero(hero.class).show(ui, 20.0), parts::line(ui, &hero.name)));
    let figures = [
        (Category::Weapon, words::damage(hero.damage_with(hero.weapon()).middle())),
        (Category::Armour, format!("{} {}", t!("rpg-defence"), hero.defence())),
    ];
    for (category, figure) in figures {
        let worn = hero.equipped(category);
        let traits = worn
            .and_then(|it| it.gear)
            .into_iter()
            .flat_map(|it| powers::traits(&it.traits, palette));
        let tip: Vec<_> =
            worn.map(|it| names::item(game, it)).into_iter().chain(traits.map(|it| it.0)).collect();
        let row = |ui: &mut Ui| {
            worn.map_or(items::FIST, |it| items::of(it.form)).show(ui, 16.0);
            ui.label(parts::small(figure, palette.muted));
        };
        ui.horizontal(row).response.on_hover_text(tip.join("\n"));
    }
    if game.party().purses().len() > 1 {
        parts::coins(ui, game.party().coins(id));
    }
}
