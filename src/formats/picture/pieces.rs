//! The sprites of a map's tiles.

use super::puzzle_pieces;
use super::sprite::Sprite;
use crate::engine::map::Tile;

pub(crate) fn of(tile: Tile) -> Sprite {
    match tile {
        Tile::Wall => WALL,
        Tile::Floor => FLOOR,
        Tile::Potter => POTTER,
        Tile::Gnome => GNOME,
        Tile::Traal => TRAAL,
        Tile::Gem => GEM,
        Tile::Parchment => PARCHMENT,
        Tile::Market => MARKET,
        Tile::Battle => BATTLE,
        Tile::Shrine => SHRINE,
        Tile::Event => EVENT,
        Tile::Ogre => puzzle_pieces::OGRE,
        Tile::Spikes => puzzle_pieces::SPIKES,
        Tile::Pit => puzzle_pieces::PIT,
        Tile::ArrowUp => puzzle_pieces::ARROW_UP,
        Tile::ArrowLeft => puzzle_pieces::ARROW_LEFT,
        Tile::ArrowRight => puzzle_pieces::ARROW_RIGHT,
        Tile::ArrowDown => puzzle_pieces::ARROW_DOWN,
        Tile::Key => puzzle_pieces::KEY,
        Tile::Door => puzzle_pieces::DOOR,
        Tile::Lever => puzzle_pieces::LEVER,
        Tile::ShutGate => puzzle_pieces::SHUT_GATE,
        Tile::OpenGate => puzzle_pieces::OPEN_GATE,
    }
}

pub(crate) const POTTER: Sprite = Sprite(&[
    "......bb......",
    ".....bbbb.....",
    ".....bbyb.....",
    "....bbbbbb....",
    "...bbbbbbbb...",
    ".BBBBBBBBBBBB.",
    "...NssssssN...",
    "...ssksskss...",
    "...ssksskss..c",
    "....ssssss...n",
    "...bbbyybbb..n",
    "..sbbbbbbbbbsn",
    "...bbbbbbbb...",
    "...BB....BB...",
]);

pub(crate) const GNOME: Sprite = Sprite(&[
    "......GG......",
    ".....GggG.....",
    "....gggggg....",
    "g..gggggggg..g",
    "gggggggggggggg",
    ".gggwkggkwggg.",
    "..ggwkllkwgg..",
    "...gggllggg...",
    "...gkwkkwkg...",
    "....gggggg....",
    "...GGGGGGGG...",
    "..gGGGyyGGGg..",
    "...GGGGGGGG...",
    "...NN....NN...",
]);

pub(crate) const TRAAL: Sprite = Sprite(&[
    ".t..........t.",
    ".tt........tt.",
    "..ttrrrrrrtt..",
    "..rrrrrrrrrr..",
    ".rrRRrrrrRRrr.",
    ".rryyRrrRyyrr.",
    "rrryykrrkyyrrr",
    "rrrrrrrrrrrrrr",
    "rrkwkwkkwkwkrr",
    "rrkkkkkkkkkkrr",
    ".rrkwkwwkwkrr.",
    ".RrrrrrrrrrrR.",
    "..RRRRRRRRRR..",
    "..RR..RR..RR..",
]);

/// A Traal that is not chasing. It looks away, but not asleep, since meeting it still ends the
/// game.
pub(crate) const TRAAL_WANDERING: Sprite = Sprite(&[
    ".t..........t.",
    ".tt........tt.",
    "..ttrrrrrrtt..",
    "..rrrrrrrrrr..",
    ".rrkkwrrkkwrr.",
    ".rrkkwrrkkwrr.",
    "rrrwwwrrwwwrrr",
    "rrrrrrrrrrrrrr",
    "rrkwkwkkwkwkrr",
    "rrkkkkkkkkkkrr",
    ".rrkwkwwkwkrr.",
    ".RrrrrrrrrrrR.",
    "..RRRRRRRRRR..",
    "..RR..RR..RR..",
]);

pub(crate) const GEM: Sprite = Sprite(&[
    "..............",
    "..............",
    "....yyyyyy....",
    "...ywwyyyyY...",
    "..ywwyyyyyYY..",
    "..tttttyyYYY..",
    "..yyyyyyyYYY..",
    "...yyyyyyYY...",
    "....yyyyYY....",
    ".....yyYY.....",
    "......yY......",
    "..............",
    "..............",
    "..............",
]);

pub(crate) const PARCHMENT: Sprite = Sprite(&[
    "..............",
    "..YyyyyyyyyyY.",
    ".YYyyyyyyyyyY.",
    "..YYYYYYYYYY..",
    "...tttttttt...",
    "...tnnnnnnt...",
    "...tttttttt...",
    "...tnnnnttt...",
    "...tttttrrt...",
    "...tnnttrrt...",
    "..YYYYYYYYYY..",
    ".YyyyyyyyyyYY.",
    ".YyyyyyyyyyY..",
    "..............",
]);

pub(crate) const MARKET: Sprite = Sprite(&[
    "..............",
    "..oottoottoo..",
    ".ooottoottooo.",
    "ooottoooottooo",
    "ooottoooottooo",
    ".o..t.oo.t..o.",
    ".n..........n.",
    ".n..y...rr..n.",
    ".n.yyy.grrb.n.",
    ".nnnnnnnnnnnn.",
    ".nNNNNNNNNNNn.",
    ".nNnnNnnNnnNn.",
    ".nNNNNNNNNNNn.",
    "..............",
]);

pub(crate) const BATTLE: Sprite = Sprite(&[
    "we..........ew",
    "ewe........ewe",
    ".ewe......ewe.",
    "..ewe....ewe..",
    "...ewe..ewe...",
    "....eweewe....",
    ".....ewwe.....",
    "..v..ewwe..v..",
    "..vveweewevv..",
    "...vve..evv...",
    "..NNvv..vvNN..",
    ".NNN.v..v.NNN.",
    "yNN........NNy",
    "yy..........yy",
]);

pub(crate) const EVENT: Sprite = Sprite(&[
    ".nnnnnnnnnnnn.",
    ".nNNNyyyyNNNn.",
    ".nNNyyyyyyNNn.",
    ".nNNyyNNyyNNn.",
    ".nNNNNNyyyNNn.",
    ".nNNNNyyyNNNn.",
    ".nNNNNyyNNNNn.",
    ".nNNNNNNNNNNn.",
    ".nNNNNyyNNNNn.",
    ".nNNNNyyNNNNn.",
    ".nnnnnnnnnnnn.",
    "......NN......",
    "......nN......",
    "....gGnNgG....",
]);

pub(crate) const SHRINE: Sprite = Sprite(&[
    "......c.......",
    "..c...cc...c..",
    ".....cwcc.....",
    ".....cwwc.....",
    ".c...cwwcb....",
    "......cbb...c.",
    "..eeeeeeeeee..",
    "..ebbccccbbe..",
    "...eaaaaaaA...",
    ".....eaaA.....",
    ".....eaaA.....",
    "....eaaaaA....",
    "..eeaaaaaaAA..",
    "..............",
]);

pub(crate) const WALL: Sprite = Sprite(&[
    "..............",
    ".eeeeeAeeeeee.",
    ".aaaaaAaaaaaa.",
    ".aaaaaAaaaaaa.",
    ".AAAAAAAAAAAA.",
    ".eeAeeeeeAeee.",
    ".aaAaaaaaAaaa.",
    ".aaAaaaaaAaaa.",
    ".AAAAAAAAAAAA.",
    ".eeeeeAeeeeee.",
    ".aaaaaAaaaaaa.",
    ".aaaaaAaaaaaa.",
    ".AAAAAAAAAAAA.",
    "..............",
]);

const FLOOR: Sprite = Sprite(&[
    "..............",
    ".AAAAAAAAAAAA.",
    ".AkkkkkkkkkkA.",
    ".AkkkkkkkkkkA.",
    ".AkkkkkkkkkkA.",
    ".AkkkkkkkkkkA.",
    ".AkkkkaakkkkA.",
    ".AkkkkaakkkkA.",
    ".AkkkkkkkkkkA.",
    ".AkkkkkkkkkkA.",
    ".AkkkkkkkkkkA.",
    ".AkkkkkkkkkkA.",
    ".AAAAAAAAAAAA.",
    "..............",
]);

#[test]
fn every_piece_is_square_and_in_the_palette() {
    Tile::ALL
        .map(of)
        .into_iter()
        .chain([TRAAL_WANDERING, puzzle_pieces::OPEN_DOOR, puzzle_pieces::PULLED_LEVER])
        .for_each(Sprite::assert_well_drawn);
}
