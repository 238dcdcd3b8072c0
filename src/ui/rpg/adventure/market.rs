//! Buying and selling, for the whole party on one screen.

use egui::{CentralPanel, Ui};

use super::bag;
use super::cursor::{ItemCursor, neighbour};
use super::item_list::{self, COLUMN_WIDTH, ItemRow, Notes};
use super::offer::{AdventureCommand, OfferedCommand, key};
use super::state::{AdventureScreen, MarketTab};
use crate::engine::map::Dir;
use crate::engine::rpg::{Action, BagSlot, Category, Hero, HeroId, Rpg, RpgRefusal, WareId};
use crate::i18n::t;
use crate::ui::kit::sprites::{beings, items, pieces};
use crate::ui::kit::theme::{GAP, GAP_SMALL, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::kit::{icons, theme};
use crate::ui::scene::rpg::{abilities, names, parts, words};

/// Where an item of the market's list lies.
#[derive(Clone, Copy)]
enum ItemLocation {
    Stock(WareId),
    Bag(HeroId, BagSlot),
}

fn lines(adventure: &AdventureScreen) -> Vec<ItemRow<ItemLocation>> {
    let game = adventure.game();
    let stock = (0..).map(WareId).zip(game.wares()).map(|(ware_id, ware)| {
        let (place, item, price) =
            (ItemLocation::Stock(ware_id), ware.item, Some(ware.item.price()));
        ItemRow { place, item, count: ware.left, is_equipped: false, price, owner: None }
    });
    let mut owned: Vec<_> = game
        .heroes()
        .flat_map(|(id, _)| {
            item_list::of_bag(id, game).into_iter().map(
                move |ItemRow { place, item, count, is_equipped, owner, .. }| {
                    let (place, price) = (ItemLocation::Bag(id, place), Some(item.selling_price()));
                    ItemRow { place, item, count, is_equipped, price, owner }
                },
            )
        })
        .collect();
    owned.sort_by_key(|line| line.is_equipped);
    item_list::by_kind(if adventure.market_tab == MarketTab::Sell {
        owned
    } else {
        stock.collect()
    })
}

pub(crate) fn offers(adventure: &AdventureScreen) -> Vec<OfferedCommand> {
    let (game, hero, lines, mut offers) =
        (adventure.game(), adventure.hero, lines(adventure), Vec::new());
    let main = |label, action| {
        let button = Button::new(label).sprite(items::COIN).primary();
        OfferedCommand::of_action(button, key::CONFIRM, action, game)
    };
    match lines.get(adventure.line.within(lines.len())).map(|line| (line.place, line.item)) {
        Some((ItemLocation::Stock(ware_id), item)) => {
            let buy = Action::Buy(hero, ware_id);
            if item.category().is_gear() {
                offers.push(main(t!("rpg-buy-and-equip"), Action::BuyAndEquip(hero, ware_id)));
                let only = Button::new(t!("rpg-buy-only")).tip(t!("rpg-buy-only-tip"));
                offers.push(OfferedCommand::of_action(only, key::BUY_ONLY, buy, game));
            } else {
                offers.push(main(t!("rpg-buy"), buy));
            }
            if let Err(RpgRefusal::LacksCoins(coins)) = game.check(buy)
                && !loans(adventure, coins).is_empty()
            {
                let borrow = Button::new(t!("rpg-borrow", coins = coins)).tip(t!("rpg-borrow-tip"));
                offers.push(OfferedCommand::new(
                    borrow,
                    key::BORROW,
                    AdventureCommand::Borrow(coins),
                ));
            }
        }
        Some((ItemLocation::Bag(owner, slot), item)) => {
            offers.push(main(
                t!("rpg-sell-for", coins = item.selling_price()),
                Action::Sell(owner, slot),
            ));
        }
        None => {}
    }
    let leave = Button::new(t!("rpg-leave-market")).icon(icons::BACK);
    offers.push(OfferedCommand::new(leave, key::BACK, AdventureCommand::Do(Action::Leave)));
    offers
}

/// Returns payments that bring the chosen hero `coins`, from the richest of the others first. The
/// list is empty if they don't have that much together.
pub(crate) fn loans(adventure: &AdventureScreen, mut coins: u32) -> Vec<Action> {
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

pub(crate) fn switch_tab(adventure: &mut AdventureScreen) {
    let other =
        if adventure.market_tab == MarketTab::Buy { MarketTab::Sell } else { MarketTab::Buy };
    adventure.market_tab = other;
    adventure.line = ItemCursor::TOP;
}

pub(crate) fn arrow(adventure: &mut AdventureScreen, dir: Dir) {
    match dir {
        Dir::Up | Dir::Down => adventure.line.step(dir, lines(adventure).len()),
        _ => {
            adventure.hero =
                HeroId(neighbour(adventure.hero.0, dir, adventure.game().party().len()))
        }
    }
}

/// Describes what the item would change for one hero, and why that hero can't buy it.
fn notes(line: &ItemRow<ItemLocation>, id: HeroId, game: &Rpg, palette: &Palette) -> Notes {
    let hero = &game.party()[id];
    let ware_id = match line.place {
        ItemLocation::Stock(ware_id) => ware_id,
        ItemLocation::Bag(owner, _) if owner == id => return bag::notes(line, hero, palette),
        ItemLocation::Bag(..) => return Vec::new(),
    };
    let refusal = game.check(Action::Buy(id, ware_id)).err();
    let mut notes = match (&refusal, line.item.category()) {
        (Some(RpgRefusal::SoldOut), _) if id != HeroId(0) => return Vec::new(),
        (Some(RpgRefusal::SoldOut | RpgRefusal::AlreadyKnown), _) => Vec::new(),
        (_, Category::Potion) => {
            let count = hero.items().filter(|(_, item)| item.form == line.item.form).count();
            let held = (t!("rpg-has", count = count), palette.muted);
            item_list::changes(line.item, hero, palette).into_iter().chain([held]).collect()
        }
        _ => {
            let ends = !item_list::lost_traits(line.item, hero, palette).is_empty();
            let loss = ends.then(|| (t!("rpg-effects-end"), palette.muted));
            item_list::changes(line.item, hero, palette).into_iter().chain(loss).collect()
        }
    };
    notes.extend(refusal.map(|refusal| (refusal.to_string(), palette.orange)));
    notes
}

pub(crate) fn show(ui: &mut Ui, adventure: &mut AdventureScreen) -> Option<AdventureCommand> {
    let page = |ui: &mut Ui| {
        let main =
            offers(adventure).into_iter().find(|offer| offer.button.key == Some(key::CONFIRM));
        if header(ui, adventure) {
            switch_tab(adventure);
        }
        let (lines, game, palette) = (lines(adventure), adventure.session.game(), Palette::of(ui));
        let heroes: Vec<_> = game.heroes().map(|(id, _)| id).collect();
        let chosen = (&mut adventure.line, &mut adventure.hero);
        let is_confirmed = item_list::show(ui, &lines, chosen, &heroes, game, |line, id| {
            notes(line, id, game, palette)
        });
        main.filter(|_| is_confirmed).map(|offer| offer.command)
    };
    let page = |ui: &mut Ui| parts::centered(ui, bag::LIST_WIDTH, page);
    CentralPanel::default().frame(theme::page(ui)).show(ui, page).inner
}

/// Shows each hero's current gear above that hero's column. Returns whether the player switched
/// between buying and selling.
fn header(ui: &mut Ui, adventure: &AdventureScreen) -> bool {
    let (game, mut is_switched) = (adventure.game(), false);
    let columns = game.party().len() as f32 * (COLUMN_WIDTH + GAP_SMALL);
    let width = ui.available_width() - columns - 2.0 * GAP;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP_SMALL;
        item_list::column(ui, width, |ui| {
            ui.horizontal(|ui| {
                (
                    pieces::MARKET.show(ui, 32.0),
                    ui.heading(if adventure.game().has_trader() {
                        t!("rpg-trader")
                    } else {
                        t!("rpg-market")
                    }),
                )
            });
            ui.horizontal(|ui| {
                let market_tabs =
                    [(MarketTab::Buy, t!("rpg-buying")), (MarketTab::Sell, t!("rpg-selling"))];
                is_switched = widgets::segmented(ui, &mut { adventure.market_tab }, market_tabs);
                widgets::key_cap(ui, key::EXPLORE.logical_key.name());
            });
        });
        for (id, hero) in game.heroes() {
            item_list::column(ui, COLUMN_WIDTH, |ui| hero_header(ui, game, id, hero));
        }
    });
    is_switched
}

fn hero_header(ui: &mut Ui, game: &Rpg, id: HeroId, hero: &Hero) {
    let palette = Palette::of(ui);
    parts::tighten(ui);
    ui.horizontal(|ui| (beings::hero(hero).show(ui, 20.0), parts::line(ui, &hero.name)));
    let figures = [
        (Category::Weapon, words::damage(hero.damage_with(hero.weapon()).middle())),
        (Category::Armour, format!("{} {}", t!("rpg-defence"), hero.defence())),
    ];
    for (category, figure) in figures {
        let worn = hero.equipped(category);
        let traits = worn
            .and_then(|it| it.gear)
            .into_iter()
            .flat_map(|it| abilities::traits(&it.traits, palette));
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
