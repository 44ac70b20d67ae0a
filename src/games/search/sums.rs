//! Games side by side, where a turn is a move in one of them.

/// The sum that each move in `games` leads to. Each sum is sorted, so that equal sums compare as
/// equal.
pub(super) fn sums_after_a_move<P, Options>(
    games: &[P],
    mut moves: impl FnMut(&P) -> Options,
) -> Vec<Vec<P>>
where
    P: Clone + Ord,
    Options: IntoIterator,
    Options::Item: IntoIterator<Item = P>,
{
    let mut sums = Vec::new();
    for (index, game) in games.iter().enumerate() {
        // Equal games have the same moves, so try only the first of them.
        if games[..index].contains(game) {
            continue;
        }
        for parts in moves(game) {
            let mut sum = games.to_vec();
            sum.swap_remove(index);
            sum.extend(parts);
            sum.sort();
            sums.push(sum);
        }
    }
    sums
}
