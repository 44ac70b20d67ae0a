//! Adjacency lists for a large graph, stored in one array (compressed sparse rows).
//!
//! A counting sort puts each vertex's items side by side. With the edges 0→1, 2→0 and 0→2, the
//! array is 2 1 0, and the lists of the vertices 0, 1 and 2 start at 0, 2 and 2.

/// A list of items for each vertex.
///
/// ```
/// use firstmove::games::adjacency::Lists;
/// let successors = Lists::new(3, [(0, 1), (2, 0), (0, 2)].into_iter());
/// assert_eq!(successors.of(0), [2, 1]);
/// assert!(successors.of(1).is_empty());
/// ```
pub struct Lists<T> {
    /// The list of vertex v is `items[bounds[v]..bounds[v + 1]]`.
    bounds: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Builds the lists from (vertex, item) pairs, in O(vertices + pairs) time.
    ///
    /// Each vertex must be below `vertices`, and there must be under 2^32 pairs.
    pub fn new(vertices: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        // Count each vertex's items, and add up the counts to find where its list ends.
        let mut bounds = vec![0; vertices + 1];
        for (vertex, _) in pairs.clone() {
            bounds[vertex as usize] += 1;
        }
        for vertex in 0..vertices {
            bounds[vertex + 1] += bounds[vertex];
        }

        // Fill each list backwards from its end, so that `bounds` finishes with the start of each
        // list.
        let mut items = vec![T::default(); bounds[vertices] as usize];
        for (vertex, item) in pairs {
            bounds[vertex as usize] -= 1;
            let place = bounds[vertex as usize] as usize;
            items[place] = item;
        }
        Lists { bounds, items }
    }

    /// The items of `vertex`, in the reverse of the order in which they were given.
    pub fn of(&self, vertex: usize) -> &[T] {
        let start = self.bounds[vertex] as usize;
        let end = self.bounds[vertex + 1] as usize;
        &self.items[start..end]
    }
}
