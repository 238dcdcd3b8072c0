//! Finds what to blame for a game that one Gnome wins alone.

use super::Reason;
use super::budget::{Budget, Stop};
use super::duel::{Duel, Goal};
use super::hauls::Hauls;
use super::pairs::Pair;
use super::quest::Quest;
use crate::engine::chase::GemSet;

pub(crate) fn reason(quest: &Quest, pair: Pair, budget: Budget) -> Result<Reason, Stop> {
    let (arena, start) = (quest.arena, quest.start);
    let parchment = Reason::Parchment(arena.cell(quest.parchment));
    let cornered = Reason::Start(arena.cell(start.potter));
    if start.potter == pair.gnome {
        return Ok(cornered);
    }
    let mut duel = Duel::new(quest, Goal::Survival, budget)?;
    if duel.hauls(pair)? == Hauls::NONE {
        return Ok(cornered);
    }
    if duel.can_win(pair, start.left)? {
        return Ok(parchment);
    }
    drop(duel);

    let mut duel = Duel::new(quest, Goal::Parchment, budget)?;
    let hauls = duel.hauls(pair)?;
    let too_much = GemSet::every(quest.gems.len()).filter(|haul| {
        haul.without(start.left) == GemSet::default() && !duel.table.contains(hauls, *haul)
    });
    let smallest = too_much.min_by_key(|haul| haul.count()).unwrap_or_default();
    let gems: Vec<_> = smallest.gems().map(|gem| arena.cell(quest.gems[gem])).collect();
    Ok(match gems[..] {
        [] => parchment,
        [gem] => Reason::Gem(gem),
        _ => Reason::Gems(gems),
    })
}
