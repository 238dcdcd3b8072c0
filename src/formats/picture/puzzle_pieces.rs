//! The sprites of the puzzle pieces.

use super::sprite::Sprite;

pub(crate) const OGRE: Sprite = Sprite(&[
    "....oooooo..N.",
    "...oooooooo.nN",
    "..soYYooYYosnN",
    "...owkookwo.nN",
    "...oooYYooo.nN",
    "...wokkkkow.n.",
    ".YYooooooooYn.",
    "oooYoooooooooo",
    "oo.ooossooo.n.",
    "oo.ooossooo...",
    "...NNNyNNNN...",
    "...NnNNnNNn...",
    "...ooo..ooo...",
    "..YYYY..YYYY..",
]);

pub(crate) const SPIKES: Sprite = Sprite(&[
    "..............",
    "...w......w...",
    "...w......w...",
    "..wea....wea..",
    "..wea..w.wea..",
    ".weeaA.wweeaA.",
    ".AAAA.wea.AAA.",
    "......wea.....",
    "..w..weeaA.w..",
    "..w...AAA..w..",
    ".wea......wea.",
    ".wea......wea.",
    "weeaA....weeaA",
    "AAAAA....AAAAA",
]);

pub(crate) const PIT: Sprite = Sprite(&[
    "..............",
    "...nnnnnnnn...",
    "..nNNNNNNNNn..",
    ".nNNNNNNNNNNn.",
    "nNNNKKKKKKNNNn",
    "nNKKKKKKKKKKNn",
    "nNKKKKKKKKKKNn",
    "nKKKKKKKKKKKKn",
    "nKKKKKKKKKKKKn",
    "nKKKKKKKKKKKKn",
    ".nKKKKKKKKKKn.",
    "..nnKKKKKKnn..",
    "....nnnnnn....",
    "..............",
]);

pub(crate) const ARROW_UP: Sprite = Sprite(&[
    "..............",
    "..............",
    "......cc......",
    ".....cccc.....",
    "....cccccc....",
    "...cccccccc...",
    "..cccccccccc..",
    ".....cccc.....",
    ".....cccc.....",
    ".....cccc.....",
    ".....cccc.....",
    ".....cccc.....",
    "..............",
    "..............",
]);

pub(crate) const ARROW_LEFT: Sprite = Sprite(&[
    "..............",
    "..............",
    "......c.......",
    ".....cc.......",
    "....ccc.......",
    "...ccccccccc..",
    "..cccccccccc..",
    "..cccccccccc..",
    "...ccccccccc..",
    "....ccc.......",
    ".....cc.......",
    "......c.......",
    "..............",
    "..............",
]);

pub(crate) const ARROW_RIGHT: Sprite = Sprite(&[
    "..............",
    "..............",
    ".......c......",
    ".......cc.....",
    ".......ccc....",
    "..ccccccccc...",
    "..cccccccccc..",
    "..cccccccccc..",
    "..ccccccccc...",
    ".......ccc....",
    ".......cc.....",
    ".......c......",
    "..............",
    "..............",
]);

pub(crate) const ARROW_DOWN: Sprite = Sprite(&[
    "..............",
    "..............",
    ".....cccc.....",
    ".....cccc.....",
    ".....cccc.....",
    ".....cccc.....",
    ".....cccc.....",
    "..cccccccccc..",
    "...cccccccc...",
    "....cccccc....",
    ".....cccc.....",
    "......cc......",
    "..............",
    "..............",
]);

/// The key is silver, so that it is not taken for a gem.
pub(crate) const KEY: Sprite = Sprite(&[
    "..............",
    "..............",
    "..............",
    "..www.........",
    ".weeee........",
    "we...ee.......",
    "we...eeeeeeeee",
    "ee...eaaaaaaaa",
    ".eeeea...ea.ea",
    "..aaa....ea.ea",
    ".........aa...",
    "..............",
    "..............",
    "..............",
]);

pub(crate) const DOOR: Sprite = Sprite(&[
    "...AaaaaaaA...",
    ".AaaNNNNNNaaA.",
    ".aNnnNnnNnnNa.",
    "AaNnnNnnNnnNaA",
    "aNAAAAAAAAAANa",
    "aNnnnNnnNnnnNa",
    "ANnnnneennnnNA",
    "aNnnnekkennnNa",
    "aNnnnekkennnNa",
    "ANnnnnekennnNA",
    "aNnnnneennnnNa",
    "aNAAAAAAAAAANa",
    "ANnnnNnnNnnnNA",
    "aNNNNNNNNNNNNa",
]);

/// A door that Potter has opened.
pub(crate) const OPEN_DOOR: Sprite = Sprite(&[
    "...AaaaaaaA...",
    ".Aaa......aaA.",
    ".aN.........a.",
    "AaN.........aA",
    "aNn..........a",
    "aNn..........a",
    "ANn..........A",
    "aNn..........a",
    "aNn..........a",
    "ANn..........A",
    "aNn..........a",
    "aNn..........a",
    "AN...........A",
    "a............a",
]);

/// A lever has the colour of the gates that it moves.
pub(crate) const LEVER: Sprite = Sprite(&[
    "..............",
    ".vvv..........",
    "vwvvV.........",
    "vvvvV.........",
    ".vVVe.........",
    "...eea........",
    "....eea.......",
    ".....eea......",
    "......ea......",
    "....aaaaaa....",
    "...aaaAAaaa...",
    "..aAAAAAAAAa..",
    "..AAAAAAAAAA..",
    "..............",
]);

/// A lever while the gates are switched.
pub(crate) const PULLED_LEVER: Sprite = Sprite(&[
    "..............",
    "..........vvv.",
    ".........Vvvwv",
    ".........Vvvvv",
    ".........eVVv.",
    "........aee...",
    ".......aee....",
    "......aee.....",
    "......ae......",
    "....aaaaaa....",
    "...aaaAAaaa...",
    "..aAAAAAAAAa..",
    "..AAAAAAAAAA..",
    "..............",
]);

pub(crate) const SHUT_GATE: Sprite = Sprite(&[
    "VVVVVVVVVVVVVV",
    "vv.vv.vv.vv.vv",
    "vv.vv.vv.vv.vv",
    "vv.vv.vv.vv.vv",
    "VVVVVVVVVVVVVV",
    "vv.vv.vv.vv.vv",
    "vv.vv.vv.vv.vv",
    "vv.vv.vv.vv.vv",
    "vv.vv.vv.vv.vv",
    "VVVVVVVVVVVVVV",
    "vv.vv.vv.vv.vv",
    "vv.vv.vv.vv.vv",
    "vv.vv.vv.vv.vv",
    "VV.V..V..V..VV",
]);

pub(crate) const OPEN_GATE: Sprite = Sprite(&[
    "VVVVVVVVVVVVVV",
    "vv.vv.vv.vv.vv",
    "V..V..V..V...V",
    "V............V",
    "V............V",
    "V............V",
    "V............V",
    "V............V",
    "V............V",
    "V............V",
    "V............V",
    "V............V",
    "V............V",
    "VV..........VV",
]);
