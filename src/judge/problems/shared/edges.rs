//! The edges of generated graphs and trees.
//!
//! An edited choices may hold any edges, so those that break a promise are dropped or replaced.

use crate::generate::{numbers_in, Draw, Shape};
use std::collections::HashSet;

/// Its ends count from 0.
pub type Edge = (u32, u32);

/// Numbers all vertices but the first at random, and shuffles the edges.
pub fn disguise(draw: &mut Draw, vertices: usize, edges: &mut [Edge]) {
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

/// A line break, and the edge as an input has it.
pub fn line((from, to): Edge) -> String {
    format!("\n{} {}", from + 1, to + 1)
}

/// A path, a star, or anything between.
pub fn sample_tree(draw: &mut Draw, vertices: i128) -> Vec<Edge> {
    let reach = draw.pick(&[2, 3, 10, vertices]);
    let edge = |child: i128| {
        let parent = match draw.shape {
            Some(Shape::Extreme) => child - 1,
            Some(Shape::Awkward) => 0,
            _ => draw.uniform((child - reach).max(0)..=child - 1),
        };
        (parent as u32, child as u32)
    };
    (1..vertices).map(edge).collect()
}

/// The input that holds a tree of at least `least` vertices.
pub fn clamp_tree(draw: &mut Draw, mut samples: Vec<Edge>, least: i128) -> String {
    disguise(draw, samples.len() + 1, &mut samples);
    for edge in samples.iter_mut().filter(|_| draw.one_in(2)) {
        *edge = (edge.1, edge.0);
    }
    let lengths = least - 1..=draw.limit - 1;
    let edges = draw.clamp_items_within(samples.len() as i128, lengths, |draw, index| {
        clamp_edge(draw, samples.get(index), draw.limit)
    });

    // An edge that closes a cycle is dropped, and each part that is left over joins vertex 0.
    let last = edges.len() as u32;
    let clamped = edges
        .iter()
        .map(|edge| (edge.0.min(last), edge.1.min(last)));
    let spares = (1..=last).map(|vertex| (0, vertex));
    let mut leaders = Vec::from_iter(0..=last as usize);
    let mut text = (last + 1).to_string();
    for edge in clamped.chain(spares) {
        let one = leader_of(edge.0 as usize, &mut leaders);
        let other = leader_of(edge.1 as usize, &mut leaders);
        if one != other {
            leaders[other] = one;
            text += &line(edge);
        }
    }
    text
}

/// The vertex that stands for all those joined to `vertex`.
fn leader_of(mut vertex: usize, leaders: &mut [usize]) -> usize {
    while leaders[vertex] != vertex {
        leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    vertex
}

/// On the choices a tree starts with its number of edges.
pub fn read_tree_choices(text: &str) -> Option<Vec<i128>> {
    let mut numbers = numbers_in(text)?;
    *numbers.first_mut()? -= 1;
    Some(numbers)
}

/// Edges that lead up from vertex 0: a path, all that fit on few vertices, or some at random.
pub fn sample_dag(draw: &mut Draw) -> Vec<Edge> {
    let size = draw.size as u32;
    let mut edges = match draw.shape {
        Some(Shape::Extreme) => (1..size).map(|to| (to - 1, to)).collect(),
        Some(Shape::Awkward) => {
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
        // A quarter of the largest graph is one star.
        let is_ray = draw.largest && draw.one_in(4);
        let from = if is_ray { 0 } else { draw.index(size as usize) };
        let step = draw.uniform(1..=if is_ray { draw.size } else { reach });
        let edge = (from as u32, from as u32 + step as u32);
        if edges.len() < count as usize && edge.1 < size && known.insert(edge) {
            edges.push(edge);
        }
    }
    edges
}
