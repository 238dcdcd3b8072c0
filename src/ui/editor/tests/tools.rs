//! Window tests of the editor's tools.

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton};
use egui_kittest::kittest::NodeT;

use super::editing;
use crate::engine::map::{Regions, Size};
use crate::ui::kit::keys;
use crate::ui::testing::{TestFolder, TestWindow};

const BLANK: &str = "..... ..... ..... ..... .....";

#[test]
fn a_fast_drag_has_no_gaps_and_two_in_one_frame_are_two_steps() {
    let files = TestFolder::new();
    let mut window = editing(&files, BLANK);
    window.queue_drag(&[[0, 0], [4, 0], [4, 2]], PointerButton::Primary, Modifiers::NONE);
    window.drag(&[[0, 4], [4, 4]]);
    window.assert_drawing("***** ....* ....* ..... *****");
    window.ctrl(Key::Z);
    window.assert_drawing("***** ....* ....* ..... .....");
    window.ctrl(Key::Z);
    window.assert_drawing(BLANK);
    window.ctrl(Key::Y);
    window.shortcut(keys::ctrl_shift(Key::Z));
    window.assert_drawing("***** ....* ....* ..... *****");
}

#[test]
fn the_brush_has_sizes_and_the_eraser_clears() {
    let files = TestFolder::new();
    let mut window = editing(&files, BLANK);
    window.press(Key::CloseBracket);
    window.click("Larger brush");
    window.drag(&[[2, 2]]);
    window.press_at_once([Key::E, Key::OpenBracket, Key::OpenBracket]);
    window.drag(&[[2, 2]]);
    window.assert_drawing("..... .***. .*.*. .***. .....");
}

#[test]
fn a_click_with_shift_draws_a_line() {
    let files = TestFolder::new();
    let mut window = editing(&files, BLANK);
    window.drag(&[[1, 0]]);
    window.queue_drag(&[[1, 3]], PointerButton::Primary, Modifiers::SHIFT);
    window.settle();
    window.assert_drawing(".*... .*... .*... .*... .....");
}

#[test]
fn rectangles_and_ellipses_are_hollow_or_filled() {
    let files = TestFolder::new();
    let mut window = editing(&files, BLANK);
    for (keys, picture) in [
        (&[Key::P][..], "***** *...* *...* *...* *****"),
        (&[Key::P], ".***. **.** *...* **.** .***."),
        (&[Key::O], ".***. ***** ***** ***** .***."),
        (&[Key::P], "***** ***** ***** ***** *****"),
    ] {
        window.press_at_once(keys.iter().copied());
        window.drag(&[[4, 4], [0, 0]]);
        window.assert_drawing(picture);
        window.click("Undo");
    }
}

#[test]
fn the_picker_takes_a_tile_and_the_bucket_fills_with_it() {
    let files = TestFolder::new();
    let mut window = editing(&files, "..*.B ..*..");
    window.press(Key::I);
    window.drag(&[[4, 0]]);
    window.press(Key::F);
    window.drag(&[[0, 0]]);
    window.assert_drawing("BB*.B BB*..");
    window.queue_drag(&[[2, 0]], PointerButton::Secondary, Modifiers::NONE);
    window.drag(&[[3, 0]]);
    window.assert_drawing("BB**B BB***");
}

#[test]
fn mirrors_repeat_walls_but_not_potter() {
    let files = TestFolder::new();
    let mut window = editing(&files, BLANK);
    window.press(Key::M);
    window.drag(&[[0, 1]]);
    window.click("Mirror top and bottom");
    window.drag(&[[1, 0]]);
    window.press(Key::Num3);
    window.drag(&[[1, 1]]);
    window.assert_drawing(".*.*. *P..* ..... ..... .*.*.");
}

#[test]
fn a_selection_moves_flips_turns_and_is_deleted() {
    let files = TestFolder::new();
    let mut window = editing(&files, "Ps... *.... .....");
    window.press(Key::R);
    window.drag(&[[0, 0], [1, 1]]);
    window.drag(&[[0, 0], [2, 1]]);
    window.press(Key::ArrowRight);
    window.assert_drawing("..... ...Ps ...*.");
    for (key, picture) in [
        (Key::X, "..... ...sP ....*"),
        (Key::Y, "..... ....* ...sP"),
        (Key::Z, "..... ...s. ...P*"),
        (Key::Delete, "..... ..... ....."),
    ] {
        window.press(key);
        window.assert_drawing(picture);
    }
}

#[test]
fn the_wand_takes_only_what_is_joined() {
    let files = TestFolder::new();
    let mut window = editing(&files, "***.. *s..* .....");
    window.press(Key::W);
    window.drag(&[[0, 0]]);
    window.press(Key::Delete);
    window.assert_drawing("..... .s..* .....");
}

fn clipboard_after(window: &mut TestWindow, event: Event) -> String {
    window.0.input_mut().events.push(event);
    window.0.step();
    let [OutputCommand::CopyText(text)] = &window.0.output().platform_output.commands[..] else {
        panic!("nothing was copied");
    };
    text.clone()
}

#[test]
fn the_clipboard_holds_map_text_both_ways() {
    let files = TestFolder::new();
    let mut window = editing(&files, "*P... s*... .....");
    window.press(Key::R);
    window.drag(&[[0, 0], [1, 1]]);
    assert_eq!(clipboard_after(&mut window, Event::Cut), "*P\ns*\n");
    window.0.event(Event::Paste("###\r\n#G#\r\n".into()));
    window.settle();
    window.drag(&[[4, 2]]);
    window.assert_drawing("..... ..*** ..*G*");
    window.ctrl(Key::A);
    assert_eq!(clipboard_after(&mut window, Event::Copy), ".....\n..***\n..*G*\n");

    window.0.event(Event::Paste("Dear teacher, here is my homework.".into()));
    window.wait_for("The clipboard doesn't hold a map.");
    window.assert_drawing("..... ..*** ..*G*");
}

#[test]
fn the_keyboard_alone_places_markers_and_draws_shapes() {
    let files = TestFolder::new();
    let mut window = editing(&files, BLANK);
    use Key::{ArrowDown, ArrowLeft, ArrowUp, Enter, Num3, P};
    window.press_at_once([Num3, ArrowUp, ArrowUp, ArrowUp, Enter]);
    window.press_at_once([P, ArrowDown, Enter, ArrowDown, ArrowLeft, Enter]);
    window.assert_drawing("..P.. .**.. .**.. ..... .....");
}

#[test]
fn a_resize_keeps_its_anchor_and_says_what_it_cuts_off() {
    let files = TestFolder::new();
    let mut window = editing(&files, "P.*s ..*.");
    window.ctrl(Key::R);
    window.enter("2");
    assert!(window.shows("This cuts off one piece."));
    window.assert_drawing("P.*s ..*.");
    window.click("Top, Right");
    window.click("Resize anyway");
    window.assert_drawing("*s *.");
    window.ctrl(Key::Z);
    window.assert_drawing("P.*s ..*.");
}

#[test]
fn a_crop_asks_about_markers_and_a_border_goes_round() {
    let files = TestFolder::new();
    let mut window = editing(&files, "P.s. ....");
    window.press(Key::R);
    window.drag(&[[0, 0], [1, 0]]);
    window.click("Map");
    window.click("Crop to the selection");
    window.click("Crop anyway");
    window.click("Map");
    window.click("Add a border");
    window.assert_drawing("**** *P.* ****");
}

#[test]
fn each_generator_replaces_the_drawing_in_one_step() {
    let files = TestFolder::new();
    let mut window = files.open(crate::store::settings::Tab::Editor);
    let before = window.drawing();
    for kind in ["Maze", "Rooms", "Caves"] {
        window.press(Key::G);
        window.click(kind);
        window.wait_until(|window| !window.control("Use this map").accesskit_node().is_disabled());
        window.click("Use this map");
        window.wait_until(|window| window.drawing() != before);
        assert_eq!(window.drawing().size(), Size::clamped(25, 17));
        assert_eq!(Regions::of(&window.drawing()).all().len(), 1);
        window.ctrl(Key::Z);
        assert_eq!(window.drawing(), before);
    }
}

#[test]
fn joining_regions_removes_few_walls() {
    let files = TestFolder::new();
    let mut window = editing(&files, "****** *.**.* *..*.* ******");
    window.press(Key::J);
    window.wait_for("by removing one wall");
    window.assert_drawing("****** *.**.* *....* ******");
}

#[test]
fn zoom_keeps_the_cell_under_the_pointer_and_space_pans_without_painting() {
    let files = TestFolder::new();
    let mut window = editing(&files, BLANK);
    let place = |window: &mut TestWindow, cell: [i32; 2]| {
        window.app().tabs.editor.current_mut().canvas.position_of(cell.into()).unwrap()
    };
    let (corner, far_corner) = (place(&mut window, [0, 0]), place(&mut window, [4, 4]));
    window.0.hover_at(corner);
    window.settle();
    window.ctrl(Key::Minus);
    assert!(place(&mut window, [0, 0]).distance(corner) < 3.0);
    assert!(place(&mut window, [4, 4]).x < far_corner.x - 50.0);
    window.ctrl(Key::Slash);
    assert_eq!(place(&mut window, [4, 4]), far_corner);

    window.0.key_down(Key::Space);
    window.0.drag_at(corner);
    window.0.hover_at(corner + egui::vec2(60.0, 0.0));
    window.settle();
    assert_eq!(place(&mut window, [0, 0]).x, corner.x + 60.0);
    window.assert_drawing(BLANK);
}

#[test]
fn turning_all_turns_the_map_and_turning_a_part_past_the_edge_warns() {
    let files = TestFolder::new();
    let mut window = editing(&files, "P..s *...");
    window.ctrl(Key::A);
    window.press(Key::Z);
    window.assert_drawing("*P .. .. .s");
    assert!(!window.shows("past the edge"));
    window.press(Key::Escape);
    window.press(Key::R);
    window.drag(&[[1, 0], [1, 3]]);
    window.press(Key::Z);
    assert!(window.shows("past the edge"));
}
