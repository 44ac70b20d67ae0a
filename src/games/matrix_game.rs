//! Matrix games: one player picks a row and the other a column, at once, and the first gets that
//! payoff. Let the payoffs A be positive. Weights y on the columns, with Ay <= 1 and the sum s,
//! give chances y / s that hold every row to 1 / s. The simplex method makes s as large as it can.
//! It ends with weights x on the rows, with xA >= 1 and the same sum, so the chances x / s earn
//! 1 / s against every column. Neither player can do better, and 1 / s is the value.

/// The value, in floating point. `payoffs` must be a rectangle of finite numbers, not empty.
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

    // A line for each row: its payoffs scaled to 1..2, its slack, and the bound. Then the sum's.
    let bound = width + height;
    let mut table = vec![vec![0.0; bound + 1]; height + 1];
    for row in 0..height {
        for column in 0..width {
            table[row][column] = 1.0 + (payoffs[row][column] - low) / spread;
        }
        table[row][width + row] = 1.0;
        table[row][bound] = 1.0;
    }
    table[height][..width].fill(-1.0);

    // Raise the variable that adds most to the sum, until a line stops it. Dividing by a tiny
    // entry would magnify rounding errors, so 1e-12 breaks ties in favour of a large one.
    loop {
        let costs = &table[height];
        let gainers = (0..bound).filter(|&variable| costs[variable] < -NOISE);
        let Some(raised) = gainers.min_by(|&a, &b| costs[a].total_cmp(&costs[b])) else {
            break;
        };
        let room = |row: usize| (table[row][bound].max(0.0) + 1e-12) / table[row][raised];
        let stoppers = (0..height).filter(|&row| table[row][raised] > NOISE);
        let tightest = stoppers.min_by(|&a, &b| room(a).total_cmp(&room(b)));
        let tightest = tightest.expect("positive payoffs bound every weight");
        table[tightest][bound] = table[tightest][bound].max(0.0);
        pivot(&mut table, tightest, raised);
    }

    let sum = table[height][bound];
    low + (1.0 / sum - 1.0) * spread
}

/// Scales `row` to have 1 in `column`, and clears that column in the other lines.
fn pivot(table: &mut [Vec<f64>], row: usize, column: usize) {
    let scaled: Vec<f64> = table[row].iter().map(|x| x / table[row][column]).collect();
    for line in table.iter_mut() {
        let factor = line[column];
        for (entry, step) in line.iter_mut().zip(&scaled) {
            *entry -= factor * step;
        }
    }
    table[row] = scaled;
}
