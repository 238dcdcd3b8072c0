//! Which sounds the window asks for. No test needs a sound device.

use std::sync::mpsc::Receiver;

use egui::Key;

use crate::store::settings::{Settings, Tab};
use crate::ui::kit::sound::{self, Sound, SoundRequest};
use crate::ui::shell::Request;
use crate::ui::testing::{TestFolder, TestWindow};

fn heard(requests: &Receiver<SoundRequest>) -> Vec<Sound> {
    requests
        .try_iter()
        .filter_map(|it| if let SoundRequest::Play(sound, _) = it { Some(sound) } else { None })
        .collect()
}

#[test]
fn a_chase_sounds_its_events_and_its_stars_and_so_does_its_replay() {
    let files = TestFolder::new();
    let pack = "format = 'mazewright-pack'\nversion = 2\n[[level]]\nmap = \'\'\'\n*********\n*PskDs/S*\n*********\n\'\'\'\nroute = 'RRRRRR'\n";
    let mut window = files.open(Tab::Chase);
    window.drop_files([files.write("sounds.mazepack", pack)]);
    window.wait_for("sounds");
    if !window.shows("Turns: 0") {
        window.press(Key::Enter);
    }
    window.wait_for("Par: 6");
    let requests = sound::listen(&window.0.ctx);
    (0..6).for_each(|_| window.press(Key::ArrowRight));
    let events = [Sound::Gem(0), Sound::Key, Sound::Door, Sound::Gem(1), Sound::Lever, Sound::Win];
    assert_eq!(heard(&requests), [&events[..], &[0, 1, 2].map(Sound::Star)].concat());

    window.record_score_as("Ann");
    window.app().shell.request(Request::Show(Tab::Scores));
    window.wait_for("Watch the replay");
    window.click("Watch the replay");
    let mut replayed = Vec::new();
    window.wait_until(|_| {
        replayed.extend(heard(&requests));
        replayed.contains(&Sound::Win)
    });
    assert_eq!(replayed, events);
}

#[test]
fn the_blows_of_a_round_are_heard_one_after_another() {
    let files = TestFolder::new();
    let mut window = TestWindow::open(files.launch_on(Tab::Rpg, "PTS"));
    window.wait_for("Name of hero 3");
    window.click("Set out");
    window.wait_for("Score: 0");
    let requests = sound::listen(&window.0.ctx);
    window.press(Key::ArrowRight);
    assert_eq!(heard(&requests), [Sound::Alert]);
    window.press_at_once([Key::Enter; 3]);
    let delay = |wanted| {
        requests.try_iter().find_map(|it| match it {
            SoundRequest::Play(sound, delay) if sound == wanted => Some(delay),
            _ => None,
        })
    };
    assert!(delay(Sound::BlowAtMonster).unwrap() < delay(Sound::BlowAtHero).unwrap());
}

#[test]
fn f8_mutes_and_is_remembered() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Chase);
    let requests = sound::listen(&window.0.ctx);
    for volume in [0, 70, 0] {
        window.press(Key::F8);
        assert_eq!(requests.try_iter().last(), Some(SoundRequest::SetVolume(volume)));
    }
    window.exit();
    assert!(Settings::load(files.store().home()).unwrap().muted);
}
