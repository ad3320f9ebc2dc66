//! Best play, worked out in slices so that a page can stay responsive.
//!
//! Calls and the move limit only go one way, so positions fall into layers, solved from the end of the hunt backwards.
//! Without a limit, flights can go round in circles within a layer, and it is swept until its values settle.

use super::graph::{Graph, Node};
use super::value::{Layer, NextLayers, TIE, Unsettled, Value};
use super::{Advice, BestPlay, CoachError, position::Position};
use crate::{Action, Rules, State};
use serde::Serialize;
use std::mem::take;
use tsify::Tsify;

const SETTLED: f64 = 1e-10;
const NEARLY_SETTLED: f64 = 0.1;
/// For the graph and the values together.
const MOST_BYTES: usize = 150_000_000;
/// Nodes visited in one slice of work.
const SLICE: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    Working,
    Ready,
    TooLarge,
}

/// Solves one set of rules, for any number of games.
///
/// ```
/// # use find_your_dogs::{Preset, Solver};
/// let best = Solver::new(Preset::Careful.rules()).best_play()?;
/// assert!(best.win > 0.98);
/// # Ok::<(), find_your_dogs::CoachError>(())
/// ```
pub struct Solver {
    graph: Graph,
    progress: Progress,
    is_explored: bool,
    /// For a hunt with no move limit: the nodes, surest first, then least dazed, which is where most flights lead.
    order: Vec<u32>,
    /// A value for each node that a layer can hold, in the order solved. The last may be unfinished.
    layers: Vec<Vec<Value>>,
    sweep: Sweep,
}

/// A pass over the last layer. It has no nodes once that layer has settled.
#[derive(Default)]
struct Sweep {
    nodes: Vec<Unsettled>,
    /// The nodes that only wrong calls lead to. No flight from the others does, so they can wait, and settle sooner.
    later: Vec<Unsettled>,
    swept: usize,
    /// The largest so far in this pass.
    change: f64,
    /// Near the end, passes follow only each node's best flight. A layer counts as settled only after a full pass.
    narrow: bool,
}

impl Solver {
    pub fn new(rules: Rules) -> Self {
        let (order, layers, sweep) = Default::default();
        Self {
            graph: Graph::new(rules),
            progress: Progress::Working,
            is_explored: false,
            order,
            layers,
            sweep,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.graph.rules
    }

    /// Does a few milliseconds' work at most.
    pub fn work(&mut self) -> Progress {
        match self.progress {
            Progress::Working if !self.is_explored => self.explore(),
            Progress::Working if self.sweep.nodes.len() + self.sweep.later.len() > 0 => self.sweep(),
            Progress::Working if self.layers.len() < self.layer_count() => self.begin_layer(),
            Progress::Working => self.progress = Progress::Ready,
            Progress::Ready | Progress::TooLarge => {}
        }
        self.progress
    }

    /// Finishes solving, if need be.
    pub fn best_play(&mut self) -> Result<BestPlay, CoachError> {
        self.finish_for(&self.graph.rules.clone())?;
        let Layer { values, places } = self.layer(self.layer_count() - 1);
        let dealt = self
            .graph
            .deals
            .iter()
            .map(|&(node, chance)| values[places[node as usize] as usize].times(chance));
        let Value { win, moves } = dealt.fold(Value::default(), Value::plus);
        Ok(BestPlay { win, expected_moves: moves, positions: self.graph.positions })
    }

    pub(super) fn finish_for(&mut self, rules: &Rules) -> Result<(), CoachError> {
        if rules != self.rules() {
            return Err(CoachError::OtherRules);
        }
        while self.work() == Progress::Working {}
        if self.progress == Progress::Ready { Ok(()) } else { Err(CoachError::TooLarge) }
    }

    /// Every legal move, best first. A full tie goes to the lowest state, and then to flying.
    pub(super) fn rank(&self, position: Position) -> Vec<Advice> {
        let moves_made = if self.rules().move_limit.is_some() { usize::from(position.moves) } else { 0 };
        let tally = self.graph.tally(position.good_calls, position.wrong_calls);
        let next = self.after(self.layer_count() - 1 - (moves_made * self.graph.tallies() + tally));
        let mut ranked: Vec<Advice> = Vec::new();
        let each = position.belief.ways().recip();
        let (node, symmetry) = self.graph.find(position.belief);
        let choice_of =
            |state| self.graph.choices(node).iter().find(|choice| choice.state == symmetry.of(state));
        for (state, choice) in State::all().filter_map(|state| Some((state, choice_of(state)?))) {
            for (action, value) in
                [(Action::Fly, next.flight(choice, each)), (Action::Call, next.call(choice, each))]
            {
                let beats = |other: &Advice| {
                    value.win > other.win + TIE
                        || (value.win >= other.win - TIE && value.moves < other.expected_moves - TIE)
                };
                let advice = Advice { action, state, win: value.win.min(1.0), expected_moves: value.moves };
                ranked.insert(ranked.iter().position(beats).unwrap_or(ranked.len()), advice);
            }
        }
        ranked
    }

    pub(super) fn is_working(&self) -> bool {
        self.progress == Progress::Working
    }

    /// Roughly the memory that it holds, or will once it is solved.
    pub(super) fn bytes(&self) -> usize {
        self.graph.bytes() + self.graph.values * size_of::<Value>()
    }

    fn layer_count(&self) -> usize {
        self.graph.tallies() * self.rules().move_limit.map_or(1, |limit| limit.get().into())
    }

    fn explore(&mut self) {
        self.is_explored = !(0..SLICE).all(|_| self.graph.explore());
        if self.bytes() > MOST_BYTES {
            self.graph = Graph::new(self.graph.rules);
            self.progress = Progress::TooLarge;
        } else if self.is_explored && self.rules().move_limit.is_none() {
            // A bucket sort, by the belief's size, then its daze, then its location.
            let sizes = State::COUNT * State::COUNT;
            let dazes = usize::from(self.rules().daze_moves.get()) + 1;
            let mut by_kind = vec![Vec::new(); sizes * dazes * State::COUNT];
            for (number, Node { belief, .. }) in (0..).zip(&self.graph.nodes) {
                let kind = belief.size() as usize * dazes + usize::from(belief.daze_left);
                by_kind[kind * State::COUNT + belief.location.index()].push(number);
            }
            self.order = by_kind.concat();
        }
    }

    fn begin_layer(&mut self) {
        let tally = self.tally_of(self.layers.len());
        let members = &self.graph.members[tally];
        let [mut nodes, mut later] = [Vec::new(), Vec::new()];
        if let Some(limit) = self.rules().move_limit {
            let moves_made = usize::from(limit.get()) - 1 - self.layers.len() / self.graph.tallies();
            nodes.extend(members.within(moves_made).iter().map(|&node| Unsettled::new(node)));
        }
        let no_wrong_calls = self.graph.no_wrong_calls();
        for &node in &self.order {
            let tallies = self.graph.nodes[node as usize].tallies;
            if tallies >> tally & 1 == 1 {
                if tallies & no_wrong_calls != 0 { &mut nodes } else { &mut later }
                    .push(Unsettled::new(node));
            }
        }
        self.layers.push(vec![Value::default(); nodes.len() + later.len()]);
        self.sweep = Sweep { nodes, later, ..Sweep::default() };
    }

    fn sweep(&mut self) {
        let layer = self.layers.len() - 1;
        let limited = self.rules().move_limit.is_some();
        let mut values = take(&mut self.layers[layer]);
        let mut sweep = take(&mut self.sweep);
        let next = self.after(layer);
        let places = &self.graph.members[self.tally_of(layer)].places;
        for unsettled in sweep.nodes[sweep.swept..].iter_mut().take(SLICE) {
            sweep.swept += 1;
            if sweep.narrow && unsettled.best_flight.is_none() {
                continue;
            }
            let next = NextLayers {
                flights: if limited { next.flights } else { Layer { values: &values, places } },
                ..next
            };
            let best = unsettled.value(&self.graph, &next, sweep.narrow);
            let value = &mut values[places[unsettled.node as usize] as usize];
            // Chances only rise from pass to pass. A narrow one may have left out a tied, higher one.
            let gain = if best.win > value.win { best.win - value.win } else { 0.0 };
            let change = gain + (best.moves - value.moves).abs();
            *value = Value { win: value.win + gain, moves: best.moves };
            if change > sweep.change {
                sweep.change = change;
            }
        }
        self.layers[layer] = values;
        if sweep.swept < sweep.nodes.len() {
            self.sweep = sweep;
        } else if !limited && (sweep.change > SETTLED || sweep.narrow) {
            let narrow = sweep.change > SETTLED && sweep.change < NEARLY_SETTLED;
            self.sweep = Sweep { swept: 0, change: 0.0, narrow, ..sweep };
        } else {
            self.sweep.nodes = sweep.later;
        }
    }

    fn tally_of(&self, layer: usize) -> usize {
        self.graph.tallies() - 1 - layer % self.graph.tallies()
    }

    fn layer(&self, layer: usize) -> Layer<'_> {
        Layer { values: &self.layers[layer], places: &self.graph.members[self.tally_of(layer)].places }
    }

    fn after(&self, layer: usize) -> NextLayers<'_> {
        let graph = &self.graph;
        let tally = self.tally_of(layer);
        let to_lose = usize::from(graph.rules.calls_to_lose.get());
        let one_move = if graph.rules.move_limit.is_some() { graph.tallies() } else { 0 };
        let later = |calls: usize| {
            layer.checked_sub(one_move + calls).map_or(Layer::default(), |later| self.layer(later))
        };
        NextLayers {
            flights: later(0),
            good_calls: (tally + to_lose < graph.tallies()).then(|| later(to_lose)),
            wrong_calls: if (tally + 1).is_multiple_of(to_lose) { Layer::default() } else { later(1) },
        }
    }
}
