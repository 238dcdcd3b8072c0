//! What rules 2 changed, and rules 1 keep.

use super::*;
use crate::engine::game::Rules;

fn game_by(rules: u32, picture: &str) -> Rpg {
    let start = start_on(picture, Preset::Explorer, &Class::ALL);
    Rpg::begin(&RpgStart { rules: Rules(rules), ..start }).unwrap()
}

/// Leaves one monster of the battle on the left dead, and one wounded.
fn maul_and_flee(game: &mut Rpg) {
    game.act(LEFT);
    game.monsters_mut()[0].hp = 0;
    game.monsters_mut()[1].hp = 1;
    game.act(Action::GiveUp);
}

fn fresh_guardians(game: &mut Rpg) -> usize {
    let monsters = game.monsters_mut().iter();
    monsters.inspect(|it| assert!(it.guardian)).filter(|it| it.hp == it.max_hp).count()
}

#[test]
fn guardians_are_fresh_whatever_was_fought_there_before_and_then_keep_their_wounds() {
    for (rules, fresh) in [(1, 1), (2, 3)] {
        let mut game = game_by(rules, "BPBM");
        maul_and_flee(&mut game);
        game.act(RIGHT);
        game.win_battle();
        game.act(LEFT);
        game.act(LEFT);
        assert_eq!(fresh_guardians(&mut game), fresh, "rules {rules}");

        game.act(Action::GiveUp);
        maul_and_flee(&mut game);
        for action in [RIGHT, LEFT, LEFT] {
            game.act(action);
        }
        assert_eq!(fresh_guardians(&mut game), 1, "rules {rules}");
    }
}

#[test]
fn a_battle_moves_the_stock_of_a_market_only_by_rules_1() {
    let stock = |rules, fights| {
        let mut game = game_by(rules, "BPMB");
        if fights {
            maul_and_flee(&mut game);
        }
        game.act(RIGHT);
        game.act(Action::Enter);
        game.wares().to_vec()
    };
    assert_ne!(stock(1, true), stock(1, false));
    assert_eq!(stock(2, true), stock(2, false));
}

#[test]
fn a_seed_gives_one_world_under_all_rules() {
    let start = RpgStart::of_preset(Preset::Explorer, &Class::ALL, 1, Seed(7));
    let [old, new] =
        [1, 2].map(|it| Rpg::begin(&RpgStart { rules: Rules(it), ..start.clone() }).unwrap());
    assert_eq!(
        (old.world.map(), &old.world.layout.treasure),
        (new.world.map(), &new.world.layout.treasure)
    );
}
