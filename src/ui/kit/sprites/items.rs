//! The RPG's items, one sprite for each form.

use super::Sprite;
use crate::engine::rpg::{ArmourGrade, Form, Potion, School, Stat, Weapon};

pub(crate) fn of(form: Form) -> Sprite {
    match form {
        Form::Weapon(Weapon::Club) => CLUB,
        Form::Weapon(Weapon::Dagger) => DAGGER,
        Form::Weapon(Weapon::Sword) => SWORD,
        Form::Weapon(Weapon::Spear) => SPEAR,
        Form::Weapon(Weapon::Axe) => AXE,
        Form::Armour(ArmourGrade::Plain) => TUNIC,
        Form::Armour(ArmourGrade::Light) => JERKIN,
        Form::Armour(ArmourGrade::Heavy) => PLATE,
        Form::Potion(Potion::Health) => HEALTH,
        Form::Potion(Potion::Mana) => MANA,
        Form::Potion(Potion::Raise(Stat::Strength)) => STRENGTH,
        Form::Potion(Potion::Raise(Stat::Dexterity)) => DEXTERITY,
        Form::Potion(Potion::Raise(Stat::Agility)) => AGILITY,
        Form::Spell { school, .. } => spell(school),
    }
}

pub(crate) fn spell(school: School) -> Sprite {
    match school {
        School::Ice => ICE,
        School::Fire => FIRE,
        School::Lightning => LIGHTNING,
    }
}

#[rustfmt::skip]
const CLUB: Sprite = Sprite(&[
    "........nnn.",
    ".......nnnnn",
    "......nnNnnn",
    "......nnnnnN",
    ".....nnnnnN.",
    ".....nnNNN..",
    "....nnN.....",
    "...nnN......",
    "..ttN.......",
    ".ttN........",
    "nnN.........",
    "nN..........",
]);

#[rustfmt::skip]
const DAGGER: Sprite = Sprite(&[
    "............",
    "............",
    "........ww..",
    ".......wea..",
    "......wea...",
    "...y.wea....",
    "...yyea.....",
    "....yy......",
    "...NNyy.....",
    "..NN........",
    ".yN.........",
    "............",
]);

#[rustfmt::skip]
pub(crate) const SWORD: Sprite = Sprite(&[
    "..........ww",
    ".........wea",
    "........wea.",
    ".......wea..",
    "......wea...",
    "..y..wea....",
    "..yywea.....",
    "...yya......",
    "...Byyy.....",
    "..BB..y.....",
    "yyB.........",
    "yy..........",
]);

#[rustfmt::skip]
const SPEAR: Sprite = Sprite(&[
    ".........www",
    ".......wwwea",
    ".......weea.",
    ".......reaa.",
    "......nrr...",
    ".....nN.r...",
    "....nN......",
    "...nN.......",
    "..nN........",
    ".nN.........",
    "nN..........",
    "N...........",
]);

#[rustfmt::skip]
const AXE: Sprite = Sprite(&[
    ".w........w.",
    "we...nn...ew",
    "wea..nn..aew",
    "weaaaAAaaaew",
    "weaaaAAaaaew",
    "wea..nn..aew",
    "we...nn...ew",
    ".w...nn...w.",
    ".....nn.....",
    ".....NN.....",
    ".....NN.....",
    ".....yy.....",
]);

#[rustfmt::skip]
const TUNIC: Sprite = Sprite(&[
    "............",
    "..nn....nn..",
    ".nnnn..nnnn.",
    "nnnnnttnnnnn",
    "nnnnnnnnnnnn",
    "nN.nnttnn.Nn",
    "...nnnnnn...",
    "...NNNNNN...",
    "...nnnnnn...",
    "..nnnnnnnn..",
    "..nNnNNnNn..",
    "............",
]);

#[rustfmt::skip]
const JERKIN: Sprite = Sprite(&[
    "............",
    ".NNG....GNN.",
    "NnnGG..GGnnN",
    "NnGggGGggGnN",
    ".NGgeggegGN.",
    "..GggggggG..",
    "..GeggggeG..",
    "..GggggggG..",
    "..NNNyyNNN..",
    "..GggggggG..",
    "..GgGggGgG..",
    "...G.GG.G...",
]);

#[rustfmt::skip]
pub(crate) const PLATE: Sprite = Sprite(&[
    "............",
    ".eey....yee.",
    "ewweyyyyewwe",
    "eeaeewweeaee",
    "aaAewwwweAaa",
    "..AewwwweA..",
    "..AeewweeA..",
    "..AaeeeeaA..",
    "...yyyyyy...",
    "..aeaeeaea..",
    ".aeaeaaeaea.",
    ".AAAAAAAAAA.",
]);

#[rustfmt::skip]
pub(crate) const HEALTH: Sprite = Sprite(&[
    ".....nn.....",
    "....eeee....",
    ".....ee.....",
    ".....ee.....",
    "...eeppee...",
    "..errrrrre..",
    ".errrwwrrre.",
    ".errwwwwrre.",
    ".errrwwrrre.",
    ".eRrrrrrrRe.",
    "..eRRRRRRe..",
    "...eeeeee...",
]);

#[rustfmt::skip]
const MANA: Sprite = Sprite(&[
    ".....nn.....",
    "....eeee....",
    ".....ee.....",
    ".....ee.....",
    "....ecce....",
    "....ebbe....",
    "...ebbbbe...",
    "...ebwwbe...",
    "..ebbbbbbe..",
    ".ebbbbbbbbe.",
    ".eBBBBBBBBe.",
    "..eeeeeeee..",
]);

#[rustfmt::skip]
const STRENGTH: Sprite = Sprite(&[
    "............",
    "....nnnn....",
    "....eeee....",
    "..eeeeeeee..",
    ".eyyyyyyyye.",
    ".eooooooooe.",
    ".eoNooooNoe.",
    ".eoNNNNNNoe.",
    ".eoNooooNoe.",
    ".eooooooooe.",
    ".eYYYYYYYYe.",
    "..eeeeeeee..",
]);

#[rustfmt::skip]
const DEXTERITY: Sprite = Sprite(&[
    ".....yy.....",
    ".....ee.....",
    ".....ee.....",
    "....evve....",
    "...evvvve...",
    "..evvwwvve..",
    ".evvwwwwvve.",
    "..eVvvvvVe..",
    "...eVVVVe...",
    "....eVVe....",
    ".....ee.....",
    "...eeeeee...",
]);

#[rustfmt::skip]
const AGILITY: Sprite = Sprite(&[
    ".....nn.....",
    "...eeeeee...",
    "....elle....",
    "....egge....",
    "....egge....",
    "....ewwe....",
    "....egge....",
    "....elle....",
    "....egge....",
    "....eGGe....",
    "....eGGe....",
    ".....ee.....",
]);

#[rustfmt::skip]
const ICE: Sprite = Sprite(&[
    ".....wc.....",
    "....wwcb....",
    "....wccb....",
    "....wccb..w.",
    ".w..wccb.wcb",
    "wcb.wccb.wcb",
    "wccbwccbwccb",
    ".wcbwccbwcb.",
    ".wccBwcBccb.",
    "..wcBwcBcb..",
    "..bbBBBBbb..",
    "............",
]);

#[rustfmt::skip]
pub(crate) const FIRE: Sprite = Sprite(&[
    ".....r......",
    ".....rr.....",
    "....rrr..r..",
    "..r.rorr.r..",
    "..rrroorrrr.",
    ".rrrooooror.",
    ".rrooyoooor.",
    ".rooyyyoorr.",
    ".rooytyyoor.",
    ".rroyttyorr.",
    "..rroyyorr..",
    "...RRRRRR...",
]);

#[rustfmt::skip]
const LIGHTNING: Sprite = Sprite(&[
    "......wyyy..",
    ".....wyyy...",
    "....wyyY....",
    "...wyyY.....",
    "..wyyyyyyy..",
    "..YYYwyyY...",
    "....wyyY....",
    "....yyY.....",
    "...wyY......",
    "...yY.......",
    "..yY........",
    "..Y.........",
]);

#[rustfmt::skip]
pub(crate) const FIST: Sprite = Sprite(&[
    "............",
    "............",
    "...ssssss...",
    "..sssnsnsns.",
    "..sssnsnsns.",
    "..sssssssss.",
    "..ssnnnnsss.",
    "..sssssnss..",
    "...ssssss...",
    "...NNNNNN...",
    "...nnnnnn...",
    "............",
]);

#[rustfmt::skip]
pub(crate) const COIN: Sprite = Sprite(&[
    "..yyyy..",
    ".ywwyyY.",
    "ywyYYyyY",
    "yyyYyyyY",
    "yyyYyyyY",
    "yyyYYyYY",
    ".yyyyYY.",
    "..YYYY..",
]);

#[rustfmt::skip]
pub(crate) const BAG: Sprite = Sprite(&[
    "............",
    "...n.nn.n...",
    "....nnnn....",
    "....yyyy....",
    "...nnnnnn...",
    "..nnnnnnnn..",
    ".nnnnnnnnnn.",
    ".nnnnyynnnn.",
    ".nnnnyynnnn.",
    ".NnnnnnnnnN.",
    ".NNnnnnnnNN.",
    "..NNNNNNNN..",
]);

#[test]
fn every_sprite_is_square_and_in_the_palette() {
    [
        CLUB, DAGGER, SWORD, SPEAR, AXE, TUNIC, JERKIN, PLATE, HEALTH, MANA, STRENGTH, DEXTERITY,
        AGILITY, ICE, FIRE, LIGHTNING, FIST, COIN, BAG,
    ]
    .into_iter()
    .for_each(Sprite::assert_well_drawn);
}
