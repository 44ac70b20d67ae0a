//! Generates the edges of graphs and trees.
//!
//! An edited choice sequence may hold any edges at all. An edge that breaks a guarantee of the
//! statement is dropped or replaced.

use crate::generate::{numbers_in, Draw, Shape};
use std::collections::HashSet;

/// The two ends of an edge. Vertices are numbered from 0.
pub type Edge = (u32, u32);

/// Renumbers every vertex except vertex 0 at random, and shuffles the edges.
pub fn relabel(draw: &mut Draw, vertices: usize, edges: &mut [Edge]) {
    let mut names = Vec::from_iter(0..vertices as u32);
    draw.shuffle(&mut names[1..]);
    for edge in edges.iter_mut() {
        *edge = (names[edge.0 as usize], names[edge.1 as usize]);
    }
    draw.shuffle(edges);
}

pub fn clamp_edge(draw: &mut Draw, sample: Option<&Edge>, vertices: i128) -> Edge {
    let (from, to) = sample.copied().unwrap_or_default();
    let mut clamp = |end: u32| draw.clamp(i128::from(end) + 1, 1..=vertices) as u32 - 1;
    (clamp(from), clamp(to))
}

/// Writes a line break and then the edge, with vertices numbered from 1 as in an input.
pub fn line((from, to): Edge) -> String {
    format!("\n{} {}", from + 1, to + 1)
}

/// Samples a tree: a path, a star, or something in between.
pub fn sample_tree(draw: &mut Draw, vertices: i128) -> Vec<Edge> {
    let reach = draw.pick(&[2, 3, 10, vertices]);
    let edge = |child: i128| {
        let parent = match draw.shape {
            Some(Shape::Extreme) => child - 1,
            Some(Shape::Adversarial) => 0,
            _ => draw.uniform((child - reach).max(0)..=child - 1),
        };
        (parent as u32, child as u32)
    };
    (1..vertices).map(edge).collect()
}

/// Clamps the sampled edges, and writes an input that holds a tree of at least `least` vertices.
pub fn clamp_tree(draw: &mut Draw, mut samples: Vec<Edge>, least: i128) -> String {
    relabel(draw, samples.len() + 1, &mut samples);
    for edge in samples.iter_mut().filter(|_| draw.one_in(2)) {
        *edge = (edge.1, edge.0);
    }
    let lengths = least - 1..=draw.limit - 1;
    let edges = draw.clamp_items_within(samples.len() as i128, lengths, |draw, index| {
        clamp_edge(draw, samples.get(index), draw.limit)
    });

    // Make sure that the edges form a tree, by union-find. Drop each edge that closes a cycle, and
    // then join each separate component to vertex 0.
    let last = edges.len() as u32;
    let clamped = edges
        .iter()
        .map(|edge| (edge.0.min(last), edge.1.min(last)));
    let spares = (1..=last).map(|vertex| (0, vertex));
    let mut parents = Vec::from_iter(0..=last as usize);
    let mut text = (last + 1).to_string();
    for edge in clamped.chain(spares) {
        let one = find_root(edge.0 as usize, &mut parents);
        let other = find_root(edge.1 as usize, &mut parents);
        if one != other {
            parents[other] = one;
            text += &line(edge);
        }
    }
    text
}

/// The "find" of union-find: returns the vertex that represents the component of `vertex`.
fn find_root(mut vertex: usize, parents: &mut [usize]) -> usize {
    while parents[vertex] != vertex {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    vertex
}

/// Reads a tree's choice sequence. The sequence starts with the number of edges, whereas the input
/// starts with the number of vertices.
pub fn read_tree_choices(text: &str) -> Option<Vec<i128>> {
    let mut numbers = numbers_in(text)?;
    *numbers.first_mut()? -= 1;
    Some(numbers)
}

/// Samples an acyclic graph, in which every edge leads to a higher vertex. Depending on
/// `draw.shape`, it is a path, a complete graph on a few vertices, or random.
pub fn sample_dag(draw: &mut Draw) -> Vec<Edge> {
    let size = draw.size as u32;
    let mut edges = match draw.shape {
        Some(Shape::Extreme) => (1..size).map(|to| (to - 1, to)).collect(),
        Some(Shape::Adversarial) => {
            let pairs = (1..size).flat_map(|to| (0..to).map(move |from| (from, to)));
            Vec::from_iter(pairs.take(size as usize))
        }
        _ => Vec::new(),
    };

    // Add random edges until there are enough.
    let count = match draw.shape {
        Some(Shape::Extreme) => draw.size - 1,
        Some(_) => draw.size,
        None => draw.uniform(draw.size / 2..=(2 * draw.size).min(draw.limit)),
    };
    let reach = draw.pick(&[3, 6, draw.size]);
    let mut known: HashSet<Edge> = edges.iter().copied().collect();
    for _ in 0..2 * count {
        // At the largest size, a quarter of the edges leave vertex 0.
        let leaves_vertex_0 = draw.largest && draw.one_in(4);
        let from = if leaves_vertex_0 {
            0
        } else {
            draw.index(size as usize)
        };
        let step = draw.uniform(1..=if leaves_vertex_0 { draw.size } else { reach });
        let edge = (from as u32, from as u32 + step as u32);
        if edges.len() < count as usize && edge.1 < size && known.insert(edge) {
            edges.push(edge);
        }
    }
    edges
}
