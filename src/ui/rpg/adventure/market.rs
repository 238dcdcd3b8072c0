//! Buying and selling.

use egui::{CentralPanel, Ui};

use super::ledger::{self, Line};
use super::offer::{Command, Offer, key};
use super::{Adventure, Cursor, bag};
use crate::engine::map::Dir;
use crate::engine::rpg::{Action, Refusal, Shelf};
use crate::i18n::t;
use crate::ui::kit::sprites::{items, pieces};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, theme};
use crate::ui::scene::rpg::parts;

/// From this width there is room for the hero's stats beside the stock.
const ROOMY_WIDTH: f32 = 960.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Counter {
    Buy,
    Sell,
}

/// Each line with its trade.
fn lines(adventure: &Adventure) -> Vec<Line<Action>> {
    let (game, hero) = (adventure.game(), adventure.hero);
    if adventure.counter == Counter::Sell {
        let sale = |Line { place, item, count, is_equipped, refusal, .. }: Line<_>| {
            let (place, price) = (Action::Sell(hero, place), Some(item.selling_price()));
            Line { place, item, count, is_equipped, price, refusal }
        };
        return ledger::of_bag(&game.party()[hero]).into_iter().map(sale).collect();
    }
    let stock = game.wares().iter().enumerate().map(|(shelf, ware)| {
        let (place, item) = (Action::Buy(hero, Shelf(shelf)), ware.item);
        let refusal = game.check(place).err().map(|refusal| refusal.to_string());
        Line {
            place,
            item,
            count: ware.left,
            is_equipped: false,
            price: Some(item.price()),
            refusal,
        }
    });
    ledger::by_kind(stock.collect())
}

pub(crate) fn offers(adventure: &Adventure) -> Vec<Offer> {
    let (game, lines, mut offers) = (adventure.game(), lines(adventure), Vec::new());
    if let Some(line) = lines.get(adventure.line.within(lines.len())) {
        let main = |label, action| {
            let button = Button::new(label).sprite(items::COIN).primary();
            Offer::of_action(button, key::CONFIRM, action, game)
        };
        match line.place {
            Action::Buy(hero, shelf) if line.item.category().is_gear() => {
                offers.push(main(t!("rpg-buy-and-equip"), Action::BuyAndEquip(hero, shelf)));
                let only = Button::new(t!("rpg-buy-only")).tip(t!("rpg-buy-only-tip"));
                offers.push(Offer::of_action(only, key::BUY_ONLY, line.place, game));
            }
            Action::Buy(..) => offers.push(main(t!("rpg-buy"), line.place)),
            sale => offers.push(main(t!("rpg-sell-for", coins = line.item.selling_price()), sale)),
        }
        if let Err(Refusal::LacksCoins(coins)) = game.check(line.place)
            && !loans(adventure, coins).is_empty()
        {
            let borrow = Button::new(t!("rpg-borrow", coins = coins)).tip(t!("rpg-borrow-tip"));
            offers.push(Offer::new(borrow, key::BORROW, Command::Borrow(coins)));
        }
    }
    let leave = Button::new(t!("rpg-leave-market")).icon(icons::BACK);
    offers.push(Offer::new(leave, key::BACK, Command::Do(Action::Leave)));
    offers
}

/// The payments that bring the chosen hero `coins`, the richest first. None if the rest lack them.
pub(crate) fn loans(adventure: &Adventure, mut coins: u32) -> Vec<Action> {
    let mut lenders: Vec<_> =
        adventure.game().heroes().filter(|it| it.0 != adventure.hero).collect();
    lenders.sort_by_key(|(_, lender)| std::cmp::Reverse(lender.coins));
    let loans = lenders.into_iter().filter_map(|(id, lender)| {
        let lent = lender.coins.min(coins);
        coins -= lent;
        (lent > 0).then_some(Action::Pay(id, lent, adventure.hero))
    });
    let loans = loans.collect();
    if coins == 0 { loans } else { Vec::new() }
}

pub(crate) fn arrow(adventure: &mut Adventure, dir: Dir) {
    match dir {
        Dir::Left => (adventure.counter, adventure.line) = (Counter::Buy, Cursor::TOP),
        Dir::Right => (adventure.counter, adventure.line) = (Counter::Sell, Cursor::TOP),
        Dir::Up | Dir::Down => adventure.line.step(dir, lines(adventure).len()),
    }
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut Adventure) -> Option<Command> {
    if ui.available_width() >= ROOMY_WIDTH {
        bag::sheet(ui, adventure);
    }
    let page = |ui: &mut Ui| {
        let main =
            offers(adventure).into_iter().find(|offer| offer.button.key == Some(key::CONFIRM));
        let (game, mut is_switched) = (adventure.session.game(), false);
        let hero = &game.party()[adventure.hero];
        let title = |ui: &mut Ui| {
            pieces::MARKET.show(ui, 32.0);
            ui.heading(t!("rpg-market"));
            let counters = [(Counter::Buy, t!("rpg-buying")), (Counter::Sell, t!("rpg-selling"))];
            is_switched = widgets::segmented(ui, &mut adventure.counter, counters);
        };
        parts::spread(ui, title, |ui| {
            parts::coins(ui, hero.coins);
            ui.label(&hero.name);
        });
        if is_switched {
            adventure.line = Cursor::TOP;
        }
        ledger::show(ui, &lines(adventure), &mut adventure.line, main, hero, game)
    };
    let page = |ui: &mut Ui| parts::centered(ui, bag::LIST_WIDTH, page);
    CentralPanel::default().frame(theme::page(ui)).show(ui, page).inner
}
