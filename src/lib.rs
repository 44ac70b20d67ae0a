//! What the problems in `src/bin` share: [`games`] is the theory, and [`io`] reads, writes and
//! reports errors. Neither module uses the other.

#![warn(missing_docs)]

pub mod games;
pub mod io;

/// Lets a problem's `solve` use `?` on a search.
impl From<games::search::Cycle> for io::Error {
    fn from(cycle: games::search::Cycle) -> Self {
        io::Error(cycle.to_string())
    }
}

/// Lets a problem's `solve` use `?` on a search that has a bound.
impl From<games::search::Stop> for io::Error {
    fn from(stop: games::search::Stop) -> Self {
        io::Error(stop.to_string())
    }
}
