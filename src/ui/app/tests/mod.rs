//! Window tests of the frame around the tabs.

mod faults;
mod sound;

use egui::{Key, Rect, Role, vec2};
use egui_kittest::kittest::NodeT;

use super::LaunchOptions;
use super::preferences::LEAST_WINDOW;
use crate::i18n::{Language, t};
use crate::store::settings::{Settings, Tab, Theme};
use crate::ui::kit::keys::ctrl;
use crate::ui::testing::{TestFolder, TestWindow};

/// Eleven steps to the right win the chase, and two lead past a market into a battle.
const BOTH_GAMES: &str = "*MB**************
                          G.PssssssssssS...
                          *****************
                          T****************";

/// Every control has a name, is within the window's width, and is clear of those on its line.
#[track_caller]
fn assert_tidy(window: &TestWindow) {
    let roles = [Role::Button, Role::CheckBox, Role::ComboBox, Role::Slider, Role::TextInput];
    let nodes = window.0.root().children_recursive();
    let controls: Vec<(String, Rect)> = nodes
        .filter(|node| roles.contains(&node.accesskit_node().role()))
        .map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect()))
        .collect();
    assert!(controls.len() > 6);
    for (index, (name, rect)) in controls.iter().enumerate() {
        assert!(!name.is_empty(), "the control at {rect} has no name");
        assert!(rect.left() >= 0.0 && rect.right() <= LEAST_WINDOW.x, "“{name}” is at {rect}");
        for (other, beside) in &controls[..index] {
            let overlaps =
                beside.y_range() == rect.y_range() && beside.shrink(0.5).intersects(*rect);
            assert!(!overlaps, "“{name}” at {rect} overlaps “{other}” at {beside}");
        }
    }
}

#[test]
fn every_tab_fits_the_smallest_window_in_each_language() {
    for language in Language::ALL {
        let files = TestFolder::new();
        let settings = Settings { language: Some(language), ..Settings::default() };
        files.store().change_settings(&Settings::default(), &settings);
        let mut window = TestWindow::open(files.launch_on(Tab::Rpg, BOTH_GAMES));
        window.0.set_size(LEAST_WINDOW);
        let mut visit = |keys: &[egui::KeyboardShortcut], sign: String| {
            keys.iter().for_each(|key| window.shortcut(*key));
            window.wait_for(&sign);
            assert_tidy(&window);
        };
        let plain = crate::ui::kit::keys::plain;
        visit(&[ctrl(Key::Num1)], t!("design-harder"));
        visit(&[plain(Key::V)], t!("proof-play-from-here"));
        visit(&[ctrl(Key::Num2)], t!("chase-hint"));
        visit(&[plain(Key::ArrowRight); 11], t!("chase-won"));
        visit(&[ctrl(Key::Num4)], t!("replay-watch"));
        visit(&[plain(Key::Enter)], t!("replay-step-on"));
        visit(
            &[ctrl(Key::Num2), plain(Key::L)],
            crate::store::bundled::campaign().title().to_owned(),
        );
        visit(&[ctrl(Key::Num3)], t!("rpg-start"));
        visit(&[plain(Key::Enter)], t!("rpg-next-way"));
        visit(&[Key::ArrowLeft, Key::ArrowUp, Key::Enter].map(plain), t!("rpg-buy-and-equip"));
        visit(&[Key::Escape, Key::ArrowRight].map(plain), t!("rpg-auto-fight"));
        visit(&[ctrl(Key::Num4), plain(Key::Escape), plain(Key::Num2)], t!("saves-load"));
    }
}

#[test]
fn a_window_below_the_least_size_is_drawn_smaller_and_a_notice_covers_none_of_a_tab() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Editor);
    window.app().shell.notices.tell("A remark");
    window.app().shell.notices.warn("A warning");
    window.wait_for("A warning");
    window.wait_for("A remark");
    let bottom =
        |text| egui_kittest::kittest::Queryable::get_by_label(&window.0, text).rect().bottom();
    assert!(
        bottom("A remark") < bottom("A warning")
            && bottom("A warning") < window.control("File").rect().top()
    );

    window.0.set_size(vec2(800.0, 500.0));
    window.wait_until(|window| window.0.ctx.zoom_factor() < 1.0);
    window.settle();
    assert!(window.0.ctx.content_rect().width() >= LEAST_WINDOW.x);
}

#[test]
fn the_size_the_tab_and_the_settings_are_remembered() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Editor);
    window.0.set_size(vec2(1400.0, 900.0));
    window.settle();
    window.click("Settings");
    ["Light", "Reduced motion", "Ελληνικά"].into_iter().for_each(|name| window.click(name));
    window.press(Key::Escape);
    window.shortcut(ctrl(Key::Num4));
    window.exit();
    assert_eq!(Settings::load(&files.home()).unwrap().window_size, [1400, 900]);

    let mut window = TestWindow::open(LaunchOptions { tab: None, ..files.launch(Tab::Editor) });
    window.wait_for("Δεν υπάρχουν ακόμη σκορ");
    let Settings { theme, reduced_motion, .. } = window.app().shell.settings;
    assert_eq!((theme, reduced_motion), (Theme::Light, true));
}

#[test]
fn the_first_releases_home_opens_with_its_stars_its_games_and_its_drawing() {
    let files = TestFolder::new();
    files.copy_fixture("release-0.1/home", "home");
    let mut window = files.open(Tab::Chase);
    window.wait_for("0 of 90 stars");
    window.click("Classics");
    window.wait_for("6 of 54 stars");
    window.press(Key::Enter);
    window.wait_for("Turns: 4");
    assert!(window.shows("Forty winks") && !window.shows("Assisted"));

    window.shortcut(ctrl(Key::Num3));
    window.wait_for("Wren (Warrior 1)");
    window.press(Key::Enter);
    window.wait_for("Thessa finds 34 coins.");
    assert!(window.shows("3 of 114 cells visited") && !window.shows("Assisted"));

    window.shortcut(ctrl(Key::Num4));
    window.wait_for("5 scores");
    assert!(window.shows("Explorer · two battles (rules 1)"));
    window.shortcut(ctrl(Key::Num1));
    window.wait_for("Restore it");
    window.press(Key::Enter);
    window.wait_for("95 wall");
}

#[test]
fn the_home_of_the_release_with_packs_opens_with_its_stars_results_expedition_and_draft() {
    let files = TestFolder::new();
    files.copy_fixture("release-cc1e4ed/home", "home");
    let mut window = files.open(Tab::Chase);
    window.wait_for("5 of 90 stars");
    window.click("Homework");
    window.wait_for("6 of 9 stars");

    window.shortcut(ctrl(Key::Num3));
    window.wait_for("Tavish (Warrior 1)");
    window.press(Key::Enter);
    window.wait_for("Seed 70885");
    assert!(window.shows("Crag Drake") && window.shows("52/97") && !window.shows("Assisted"));

    window.shortcut(ctrl(Key::Num4));
    window.wait_for("6 scores");
    window.click("Packs");
    window.wait_for("Bo, level 2: Not won");
    assert!(window.shows("Ίρις, level 1: 3 stars") && window.shows("One star, in 16 turns"));

    window.shortcut(ctrl(Key::Num1));
    window.wait_for("Restore it");
    window.press(Key::Enter);
    window.wait_for("Winnable, par 10");
    assert_eq!(
        window
            .app()
            .tabs
            .editor
            .current_mut()
            .open
            .named_contents()
            .to_pack_level()
            .pack
            .levels
            .len(),
        4
    );
}
