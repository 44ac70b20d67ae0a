//! Trees to cut, and the steps that wrong programs take on them.

use crate::harness::*;

pub type Edge = (u32, u32);

pub fn random_tree(random: &mut Random, vertices: u32) -> Vec<Edge> {
    let mut names: Vec<u32> = Vec::new();
    for name in 0..vertices {
        names.insert(random.below(u64::from(name) + 1) as usize, name);
    }
    let reach = random.pick(&[1, 2, 3, 99]);
    let mut edge = |child: usize| {
        let parent = child - 1 - random.below(reach.min(child as u64)) as usize;
        random.pick(&[(names[parent], names[child]), (names[child], names[parent])])
    };
    (1..vertices as usize).map(&mut edge).collect()
}

pub fn written(edges: &[Edge]) -> String {
    let lines = edges.iter().map(|(u, v)| format!("\n{} {}", u + 1, v + 1));
    format!("{}{}", edges.len() + 1, join(lines, ""))
}

/// The input for every tree on up to four vertices, and for larger ones at random.
pub fn small_cases() -> Vec<String> {
    let mut trees = by_parents(1..=3);
    trees.retain(|edges| is_tree(edges));
    let mut random = Random::new(9);
    trees.extend((0..60).map(|round| random_tree(&mut random, 1 + round % 11)));
    trees.iter().map(|edges| written(edges)).collect()
}

/// Every graph in which each vertex but the first has one edge, to any vertex.
pub fn by_parents(edges: std::ops::RangeInclusive<usize>) -> Vec<Vec<Edge>> {
    let mut lists = all_lists(*edges.end(), 0, *edges.end() as i64);
    lists.retain(|it| edges.contains(&it.len()) && it.iter().all(|&end| end as usize <= it.len()));
    let graph = |parents: &Vec<i64>| (1..).zip(parents.iter().map(|&it| it as u32)).collect();
    lists.iter().map(graph).collect()
}

/// Whether the edges join up one more vertex than there are edges.
pub fn is_tree(edges: &[Edge]) -> bool {
    let mut reached: u32 = 1;
    for &(one, other) in edges.iter().cycle().take(edges.len().pow(2)) {
        let ends = (1 << one) | (1 << other);
        if reached & ends != 0 {
            reached |= ends;
        }
    }
    reached.count_ones() as usize == edges.len() + 1
}

/// Each vertex with its parent, parents first, from a search that starts at vertex 0.
pub fn descent(input: &str, is_directed: bool) -> Vec<(usize, usize)> {
    let mut neighbours = vec![Vec::new(); number(input) as usize];
    for edge in after_count(input).chunks(2) {
        let (one, other) = (edge[0] as usize - 1, edge[1] as usize - 1);
        neighbours[one].push(other);
        neighbours[other].extend((!is_directed).then_some(one));
    }
    let (mut order, mut next) = (vec![(0, 0)], 0);
    while let Some(&(vertex, parent)) = order.get(next) {
        let children = neighbours[vertex].iter().filter(|&&child| child != parent);
        order.extend(children.map(|&child| (child, vertex)));
        next += 1;
    }
    order.split_off(1)
}

/// Computes a value for each vertex, from the leaves up. `join` combines a parent's value so far
/// with the value of a child.
pub fn values(input: &str, order: &[(usize, usize)], join: fn(i64, i64) -> i64) -> Vec<i64> {
    let mut values = vec![0; number(input) as usize];
    for &(vertex, parent) in order.iter().rev() {
        values[parent] = join(values[parent], values[vertex]);
    }
    values
}

pub const COLON: fn(i64, i64) -> i64 = |value, child| value ^ (child + 1);
