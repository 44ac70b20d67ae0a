//! Zero-sum matrix games: one player picks a row and the other a column, at the same time, and the
//! row player gets the payoff in that cell. The value of the game is found by linear programming.
//!
//! Scale the payoffs A to be positive. Take weights y on the columns with Ay <= 1, and let s be
//! their sum. Playing the columns with the probabilities y / s holds every row to at most 1 / s.
//! The simplex method makes s as large as possible. It also finds weights x on the rows, with
//! xA >= 1 and the same sum, so the probabilities x / s earn at least 1 / s against every column.
//! Neither player can do better, so the value is 1 / s.

/// The row player's expected payoff when both players play best, in floating point. `payoffs` must
/// be a non-empty rectangle of finite numbers.
///
/// ```
/// let value = firstmove::games::matrix_game::value(&[vec![3.0, -1.0], vec![-2.0, 2.0]]);
/// assert_eq!(format!("{value:.3}"), "0.500");
/// ```
pub fn value(payoffs: &[Vec<f64>]) -> f64 {
    const NOISE: f64 = 1e-9;
    let height = payoffs.len();
    let width = payoffs[0].len();
    let low = payoffs.concat().into_iter().fold(f64::MAX, f64::min);
    let high = payoffs.concat().into_iter().fold(f64::MIN, f64::max);
    let spread = if high > low { high - low } else { 1.0 };

    // Build the simplex tableau. Each row of the game gives a constraint: its payoffs scaled to lie
    // from 1 to 2, a slack variable, and the bound 1. The last row is the objective: the sum of the
    // columns' weights.
    let bound = width + height;
    let mut tableau = vec![vec![0.0; bound + 1]; height + 1];
    for row in 0..height {
        for column in 0..width {
            tableau[row][column] = 1.0 + (payoffs[row][column] - low) / spread;
        }
        tableau[row][width + row] = 1.0;
        tableau[row][bound] = 1.0;
    }
    tableau[height][..width].fill(-1.0);

    // Raise the variable that adds most to the sum, until the tightest constraint stops it.
    // Dividing by a tiny pivot would magnify rounding errors, so adding 1e-12 to each bound breaks
    // ties in favour of a large pivot.
    loop {
        let costs = &tableau[height];
        let improving = (0..bound).filter(|&variable| costs[variable] < -NOISE);
        let Some(entering) = improving.min_by(|&a, &b| costs[a].total_cmp(&costs[b])) else {
            break;
        };
        let room = |row: usize| (tableau[row][bound].max(0.0) + 1e-12) / tableau[row][entering];
        let limiting = (0..height).filter(|&row| tableau[row][entering] > NOISE);
        let tightest = limiting.min_by(|&a, &b| room(a).total_cmp(&room(b)));
        let tightest = tightest.expect("positive payoffs bound every weight");
        tableau[tightest][bound] = tableau[tightest][bound].max(0.0);
        pivot(&mut tableau, tightest, entering);
    }

    let sum = tableau[height][bound];
    low + (1.0 / sum - 1.0) * spread
}

/// Scales `row` to have 1 in `column`, and clears that column in the other rows.
fn pivot(tableau: &mut [Vec<f64>], row: usize, column: usize) {
    let scaled: Vec<f64> = tableau[row]
        .iter()
        .map(|x| x / tableau[row][column])
        .collect();
    for other_row in tableau.iter_mut() {
        let factor = other_row[column];
        for (entry, step) in other_row.iter_mut().zip(&scaled) {
            *entry -= factor * step;
        }
    }
    tableau[row] = scaled;
}
