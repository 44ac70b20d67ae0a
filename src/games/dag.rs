//! Grundy values on a directed graph with no cycle.
//!
//! A vertex's value is the mex of its successors' values: the least number that none of them has.
//! So no edge joins equal values, and a vertex has a successor of every smaller value, just as a
//! Nim pile does.
//!
//! With the edges 0→1, 0→2 and 1→2, vertex 2 has no successor and gets 0, vertex 1 gets 1, and
//! vertex 0, which reaches both, gets 2.
//!
//! This is the Sprague-Grundy theory. For an account, see <http://codeforces.com/blog/entry/63054>.

use super::adjacency::Lists;

/// The Grundy value of each vertex, or `None` if the edges hold a cycle. O(vertices + edges) time.
///
/// An edge is `(from, to)`, and both must be below `vertices`.
///
/// ```
/// use firstmove::games::dag::grundy_values;
/// assert_eq!(grundy_values(3, &[(0, 1), (0, 2), (1, 2)]), Some(vec![2, 1, 0]));
/// assert_eq!(grundy_values(2, &[(0, 1), (1, 0)]), None);
/// ```
pub fn grundy_values(vertices: usize, edges: &[(u32, u32)]) -> Option<Vec<u32>> {
    let successors = Lists::new(vertices, edges.iter().copied());
    let order = topological_order(vertices, edges, &successors)?;

    // In reverse topological order, each vertex comes after its successors.
    let mut values = vec![0; vertices];
    // `seen_by[value]` is the latest vertex that has a successor with that value, so the marks
    // never need clearing. The last entry is always unmarked, which ends the search for the mex.
    let mut seen_by = vec![None];
    for &vertex in order.iter().rev() {
        for &to in successors.of(vertex as usize) {
            let value = values[to as usize];
            seen_by[value as usize] = Some(vertex);
        }
        let mut mex = 0;
        while seen_by[mex] == Some(vertex) {
            mex += 1;
        }
        values[vertex as usize] = mex as u32;
        if mex + 1 == seen_by.len() {
            seen_by.push(None);
        }
    }
    Some(values)
}

/// The vertices in an order in which every edge leads forwards, or `None` if there is a cycle.
fn topological_order(
    vertices: usize,
    edges: &[(u32, u32)],
    successors: &Lists<u32>,
) -> Option<Vec<u32>> {
    let mut in_degrees = vec![0_u32; vertices];
    for &(_, to) in edges {
        in_degrees[to as usize] += 1;
    }

    // A vertex joins the order after all its predecessors, so a vertex on a cycle never joins.
    let mut order: Vec<u32> = (0..vertices as u32).collect();
    order.retain(|&vertex| in_degrees[vertex as usize] == 0);
    for index in 0..vertices {
        let vertex = *order.get(index)?;
        for &to in successors.of(vertex as usize) {
            in_degrees[to as usize] -= 1;
            if in_degrees[to as usize] == 0 {
                order.push(to);
            }
        }
    }
    Some(order)
}
