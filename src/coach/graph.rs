//! Every belief that play can reach, and the moves between them.
//!
//! What a move can teach doesn't depend on the tallies, so one graph serves them all.

use super::belief::Belief;
use crate::{Action, Event, Move, Rules, State};
use rustc_hash::FxHashMap;
use std::{collections::VecDeque, ops::Range};

/// A node, and how many of the [`Belief::ways`] left behind lead to it. Solving is bound by memory, so it is packed.
#[derive(Clone, Copy)]
pub(super) struct Edge(u32);

const WAYS_BITS: u32 = 11;

impl Edge {
    pub fn is_used(self) -> bool {
        self.0 != 0
    }

    pub fn to(self) -> usize {
        (self.0 >> WAYS_BITS) as usize
    }

    pub fn ways(self) -> f64 {
        f64::from(self.0 & ((1 << WAYS_BITS) - 1))
    }
}

/// The two moves into one state. Unused edges come last.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub state: State,
    /// Four sets of clues after a quiet landing, four after startling the dogs, and meeting Jarnaby.
    pub flight: [Edge; 9],
    /// Only the barking can change.
    pub good_call: [Edge; 2],
    pub wrong_call: [Edge; 1],
}

pub(super) struct Node {
    pub belief: Belief,
    /// A bit for each tally, numbered as by [`Graph::tally`], with which this belief can be held.
    pub tallies: u32,
    /// Empty until the node is first visited.
    choices: Range<u32>,
    queued: bool,
}

pub(super) struct Graph {
    pub rules: Rules,
    pub nodes: Vec<Node>,
    /// The first beliefs, each with its chance.
    pub deals: Vec<(u32, f64)>,
    choices: Vec<Choice>,
    numbers: FxHashMap<Belief, u32>,
    queue: VecDeque<u32>,
}

impl Graph {
    pub fn new(rules: Rules) -> Self {
        let (nodes, deals, choices, numbers, queue) = Default::default();
        let mut graph = Self { rules, nodes, deals, choices, numbers, queue };
        for location in State::all() {
            let dealt = Belief::dealt(location);
            dealt.clues(&rules, |belief| {
                let to = graph.number(belief);
                graph.deals.push((to, belief.ways() / dealt.ways() / State::COUNT as f64));
                graph.reach(to as usize, 1);
            });
        }
        graph
    }

    /// How many tallies a hunt can have while it lasts.
    pub fn tallies(&self) -> usize {
        self.tally(self.rules.calls_to_win.get(), 0)
    }

    /// A call always leads to a higher number.
    pub fn tally(&self, good_calls: u8, wrong_calls: u8) -> usize {
        usize::from(good_calls * self.rules.calls_to_lose.get() + wrong_calls)
    }

    /// A bit for each tally without wrong calls, and for the one that wins.
    pub fn no_wrong_calls(&self) -> u32 {
        (0..=self.rules.calls_to_win.get()).fold(0, |bits, good_calls| bits | 1 << self.tally(good_calls, 0))
    }

    pub fn find(&self, belief: Belief) -> u32 {
        self.numbers[&belief]
    }

    pub fn choices(&self, node: u32) -> &[Choice] {
        let Range { start, end } = self.nodes[node as usize].choices;
        &self.choices[start as usize..end as usize]
    }

    /// Passes one node's tallies on to its successors. Returns false once there is nothing left to do.
    pub fn explore(&mut self) -> bool {
        let Some(node) = self.queue.pop_front() else { return false };
        if self.choices(node).is_empty() {
            self.expand(node);
        }
        let Node { tallies, ref choices, ref mut queued, .. } = self.nodes[node as usize];
        *queued = false;
        let choices = choices.clone();

        // A call raises a tally's number by a fixed step, so one shift applies it to every tally at once.
        // The mask drops the tallies that would end the hunt.
        let after_good = (tallies << self.rules.calls_to_lose.get()) & ((1 << self.tallies()) - 1);
        let after_wrong = (tallies << 1) & !self.no_wrong_calls();
        for choice in choices {
            let Choice { flight, good_call, wrong_call, .. } = self.choices[choice as usize];
            for (edges, tallies) in
                [(&flight[..], tallies), (&good_call, after_good), (&wrong_call, after_wrong)]
            {
                edges
                    .iter()
                    .take_while(|edge| edge.is_used())
                    .for_each(|edge| self.reach(edge.to(), tallies));
            }
        }
        true
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
            + self.choices.capacity() * size_of::<Choice>()
            + self.numbers.capacity() * size_of::<(Belief, u32)>()
    }

    fn expand(&mut self, node: u32) {
        let belief = self.nodes[node as usize].belief;
        let rules = self.rules;
        let first = self.choices.len() as u32;
        for state in rules.routes.connections(belief.location).iter() {
            let mut choice =
                Choice { state, flight: [Edge(0); 9], good_call: [Edge(0); 2], wrong_call: [Edge(0)] };
            let mut flights = choice.flight.iter_mut();
            let mut good_calls = choice.good_call.iter_mut();
            for action in [Action::Fly, Action::Call] {
                belief.outcomes(Move { action, state }, &rules, |event, ways, next| {
                    let free = match event {
                        Event::GoodCall => good_calls.next(),
                        Event::WrongCall => choice.wrong_call.first_mut(),
                        _ => flights.next(),
                    };
                    let Some(edge) = free else { unreachable!("there is an edge for every outcome") };
                    *edge = Edge(self.number(next) << WAYS_BITS | ways);
                });
            }
            self.choices.push(choice);
        }
        self.nodes[node as usize].choices = first..self.choices.len() as u32;
    }

    fn number(&mut self, belief: Belief) -> u32 {
        *self.numbers.entry(belief).or_insert_with(|| {
            self.nodes.push(Node { belief, tallies: 0, choices: 0..0, queued: false });
            self.nodes.len() as u32 - 1
        })
    }

    fn reach(&mut self, number: usize, tallies: u32) {
        let node = &mut self.nodes[number];
        if tallies & !node.tallies != 0 {
            node.tallies |= tallies;
            if !std::mem::replace(&mut node.queued, true) {
                self.queue.push_back(number as u32);
            }
        }
    }
}
