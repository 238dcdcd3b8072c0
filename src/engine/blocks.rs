//! Bitboards: a block of 8×8 cells is held in the bits of a `u64`, in reading order, so that a
//! search can advance a whole block at a time.

pub(super) const SIDE: i32 = 8;
pub(super) const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// Moves four sets of cells one step up, down, left and right respectively, and returns their
/// union. Cells that would leave the block are dropped.
pub(super) fn stepped([up, down, left, right]: [u64; 4]) -> u64 {
    up >> SIDE | down << SIDE | (left & !LEFT_COLUMN) >> 1 | (right & !RIGHT_COLUMN) << 1
}

/// Moves four sets of cells as [`stepped`] does, and returns those that arrive in the four
/// neighbouring blocks: above, below, to the left and to the right.
pub(super) fn stepped_out([up, down, left, right]: [u64; 4]) -> [u64; 4] {
    [up << 56, down >> 56, (left & LEFT_COLUMN) << 7, (right & RIGHT_COLUMN) >> 7]
}
