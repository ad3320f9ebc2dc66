//! What a move is worth, given what the positions after it are worth.

use super::graph::{Choice, Edge, Graph};

/// Chances, and expected moves, this close are equal.
pub(super) const TIE: f64 = 1e-9;

#[derive(Clone, Copy, Default)]
pub(super) struct Value {
    pub win: f64,
    pub moves: f64,
}

impl Value {
    pub fn plus(self, other: Self) -> Self {
        Self { win: self.win + other.win, moves: self.moves + other.moves }
    }

    pub fn times(self, chance: f64) -> Self {
        Self { win: self.win * chance, moves: self.moves * chance }
    }

    /// Keeps the higher chance even in a tie, so that near ties can't wear it down sweep by sweep.
    fn or(self, other: Self) -> Self {
        let gain = other.win - self.win;
        let better = gain > TIE || (gain >= -TIE && other.moves < self.moves);
        Self {
            win: if gain > 0.0 { other.win } else { self.win },
            moves: if better { other.moves } else { self.moves },
        }
    }
}

const ONE_MOVE: Value = Value { win: 0.0, moves: 1.0 };
const NO_MOVE: Value = Value { win: -1.0, moves: 0.0 };

/// The values of one tally's nodes. An empty one is a lost hunt.
#[derive(Clone, Copy, Default)]
pub(super) struct Layer<'a> {
    pub values: &'a [Value],
    /// Each node's place among them.
    pub places: &'a [u32],
}

/// Where the moves from one layer lead.
pub(super) struct NextLayers<'a> {
    pub flights: Layer<'a>,
    /// None when a good call wins.
    pub good_calls: Option<Layer<'a>>,
    pub wrong_calls: Layer<'a>,
}

impl NextLayers<'_> {
    /// `each` is the chance of one way out of the node.
    pub fn flight(&self, choice: &Choice, each: f64) -> Value {
        ONE_MOVE.plus(total(&choice.flight, self.flights).times(each))
    }

    pub fn call(&self, choice: &Choice, each: f64) -> Value {
        let Choice { good_call, wrong_call, .. } = choice;
        let good = match self.good_calls {
            Some(layer) => total(good_call, layer),
            None => Value { win: good_call.iter().map(|edge| edge.ways()).sum(), moves: 0.0 },
        };
        ONE_MOVE.plus(good.plus(total(wrong_call, self.wrong_calls)).times(each))
    }
}

/// What has no edge, or no value, ends the hunt unwon.
fn total(edges: &[Edge], layer: Layer) -> Value {
    let mut total = Value::default();
    for edge in edges {
        if !edge.is_used() || layer.values.is_empty() {
            break;
        }
        total = total.plus(layer.values[layer.places[edge.to()] as usize].times(edge.ways()));
    }
    total
}

/// A node of the layer being solved, with what is worth keeping from one pass to the next.
pub(super) struct Unsettled {
    pub node: u32,
    /// Which of its choices, unless a call is better.
    pub best_flight: Option<u8>,
    /// No pass changes it.
    best_call: Option<Value>,
}

impl Unsettled {
    pub fn new(node: u32) -> Self {
        Self { node, best_flight: None, best_call: None }
    }

    /// The value of its best move. With `narrow`, the only flight tried is the one that was best before.
    pub fn value(&mut self, graph: &Graph, next: &NextLayers, narrow: bool) -> Value {
        let choices = graph.choices(self.node);
        let each = graph.nodes[self.node as usize].belief.ways().recip();
        let calls = || choices.iter().fold(NO_MOVE, |best, choice| best.or(next.call(choice, each)));
        let mut best = *self.best_call.get_or_insert_with(calls);
        if let Some(flight) = self.best_flight.filter(|_| narrow) {
            return best.or(next.flight(&choices[usize::from(flight)], each));
        }
        self.best_flight = None;
        for (flight, choice) in (0..).zip(choices) {
            let better = best.or(next.flight(choice, each));
            if better.moves != best.moves || better.win > best.win + TIE {
                self.best_flight = Some(flight);
            }
            best = better;
        }
        best
    }
}
