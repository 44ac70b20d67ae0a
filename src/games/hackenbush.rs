//! Green Hackenbush on a tree: a move cuts any edge, and removes everything that is no longer
//! joined to the ground.
//!
//! The branches at a vertex are independent games, so their Grundy values add by xor. An edge that
//! carries a part of value g has value g + 1 (the colon principle): cutting the edge itself reaches
//! 0, and a move that takes the part to any h reaches h + 1, by induction. The part reaches every h
//! below g and never g, so the least value that is out of reach is g + 1.
//!
//! So a stalk of two edges has the value 2, a fork of two single edges has 1 xor 1 = 0, and an edge
//! that carries that fork has 1.
//!
//! The colon and fusion principles are proved in the notes on impartial Hackenbush of the course
//! G13GAM, <http://www.cuboid.me.uk/anw/G13GAM/hack.html>.

/// A tree that stands on the ground at vertex 0.
///
/// ```
/// use firstmove::games::hackenbush::Tree;
///
/// let path = Tree::new(&[(0, 1), (1, 2), (2, 3)]).unwrap();
/// assert_eq!(path.grundy_value(), 3);
/// assert!(path.values_after_pins([2, 3]).eq([1, 1]));
/// assert!(Tree::new(&[(0, 1), (1, 0)]).is_none());
/// ```
pub struct Tree {
    parents: Vec<u32>,
    /// Every vertex except 0, with children before their parents.
    order: Vec<u32>,
}

impl Tree {
    /// The tree whose n edges join the vertices 0 to n, or `None` if they form no tree. O(n) time.
    ///
    /// Panics if a vertex is above n.
    pub fn new(edges: &[(u32, u32)]) -> Option<Tree> {
        // `parents` starts as the xor of each vertex's neighbours. A leaf has a single neighbour,
        // so that xor is its parent. Removing leaves one by one thus needs neither recursion nor
        // adjacency lists.
        let vertices = edges.len() + 1;
        let mut parents = vec![0; vertices];
        let mut degrees = vec![0_u32; vertices];
        for &(one, other) in edges {
            parents[one as usize] ^= other;
            parents[other as usize] ^= one;
            degrees[one as usize] += 1;
            degrees[other as usize] += 1;
        }

        // Remove one leaf for each edge. If the edges form a cycle, the leaves run out too soon.
        let mut order: Vec<u32> = (1..vertices as u32).collect();
        order.retain(|&vertex| degrees[vertex as usize] == 1);
        for taken in 0..edges.len() {
            let leaf = *order.get(taken)?;
            if degrees[leaf as usize] == 0 {
                // This leaf's only neighbour was removed as a leaf, so neither is joined to the
                // ground.
                return None;
            }
            let parent = parents[leaf as usize] as usize;
            parents[parent] ^= leaf;
            degrees[parent] -= 1;
            if parent != 0 && degrees[parent] == 1 {
                order.push(parent as u32);
            }
        }
        Some(Tree { parents, order })
    }

    /// The Grundy value: 0 exactly if the player to move loses. O(n) time.
    pub fn grundy_value(&self) -> u32 {
        self.subtree_values()[0]
    }

    /// The Grundy value of the subtree of each vertex.
    fn subtree_values(&self) -> Vec<u32> {
        let mut subtree_values = vec![0; self.parents.len()];
        for &leaf in &self.order {
            let parent = self.parents[leaf as usize];
            subtree_values[parent as usize] ^= subtree_values[leaf as usize] + 1;
        }
        subtree_values
    }

    /// Pins each vertex of `pins` to the ground in turn, and yields the Grundy value after each
    /// pin. Earlier pins stay in place. O(n + pins) time.
    ///
    /// Take the path 0-1-2-3, and pin vertex 2.
    ///
    /// 1. The ground acts as one vertex, so a path between pins is a cycle: here 0-1-2.
    /// 2. Merging the vertices of a cycle keeps the value. This is the fusion principle, proved at
    ///    <http://www.cuboid.me.uk/anw/G13GAM/hack.html>. Here vertex 1 joins the ground.
    /// 3. Each edge of the cycle is now a loop, worth 1 as it allows one cut. Here there are two.
    /// 4. Each branch off the cycle now stands on the ground: here the edge 2-3, worth 1.
    ///
    /// These are independent games, so the value is 1 xor 1 xor 1 = 1.
    pub fn values_after_pins(
        self,
        pins: impl IntoIterator<Item = usize>,
    ) -> impl Iterator<Item = u32> {
        let subtree_values = self.subtree_values();
        let mut total = subtree_values[0];
        let mut is_fused = vec![false; subtree_values.len()];
        is_fused[0] = true;
        pins.into_iter().map(move |mut vertex| {
            while !is_fused[vertex] {
                // The edge to the parent becomes a loop, worth 1, and this vertex's subtree now
                // stands on the ground. These two games replace the branch that they formed.
                total ^= subtree_values[vertex] + 1;
                total ^= 1 ^ subtree_values[vertex];
                is_fused[vertex] = true;
                vertex = self.parents[vertex] as usize;
            }
            total
        })
    }
}
