//! Every belief that play can reach, and the moves between them.
//!
//! What a move can teach doesn't depend on the tallies, so one graph serves them all. Beliefs that differ only by a
//! symmetry of the map share a node.

use super::belief::Belief;
use super::symmetry::{Symmetries, Symmetry};
use crate::{Action, Event, Move, Rules, State};
use rustc_hash::FxHashMap;
use std::{mem::take, ops::Range};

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
    /// Those of them that are first reached by the move being explored.
    new_tallies: u32,
    /// Empty until the node is first visited.
    choices: Range<u32>,
}

/// The nodes that can be held with one tally. A layer has a value for each, in this order.
#[derive(Clone, Default)]
pub(super) struct Members {
    /// Those that take the fewest moves to reach come first.
    pub nodes: Vec<u32>,
    /// Each node's place among them, by its number.
    pub places: Vec<u32>,
    /// How many can be reached within each number of moves.
    counts: Vec<usize>,
}

impl Members {
    pub fn within(&self, moves: usize) -> &[u32] {
        self.counts.get(moves).map_or(&self.nodes, |&count| &self.nodes[..count])
    }
}

pub(super) struct Graph {
    pub rules: Rules,
    pub nodes: Vec<Node>,
    /// For each tally.
    pub members: Vec<Members>,
    /// The first beliefs, each with its chance.
    pub deals: Vec<(u32, f64)>,
    /// Of all the beliefs that the nodes stand for, with each of their tallies.
    pub positions: u32,
    /// How many values all the layers will hold.
    pub values: usize,
    symmetries: Symmetries,
    choices: Vec<Choice>,
    numbers: FxHashMap<Belief, u32>,
    /// It is explored a move at a time. These nodes and tallies were first reached by the last move.
    to_leave: Vec<(u32, u32)>,
    /// The nodes with new tallies.
    arrived: Vec<u32>,
}

impl Graph {
    pub fn new(rules: Rules) -> Self {
        let (nodes, members, deals, positions, values, choices, numbers, to_leave, arrived) =
            Default::default();
        let symmetries = Symmetries::of(&rules.routes);
        let mut graph = Self {
            rules,
            nodes,
            members,
            deals,
            positions,
            values,
            symmetries,
            choices,
            numbers,
            to_leave,
            arrived,
        };
        graph.members = vec![Members::default(); graph.tallies()];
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

    /// A belief's node, and the symmetry that gives each state's name there.
    pub fn find(&self, belief: Belief) -> (u32, &Symmetry) {
        let (standard, symmetry) = self.symmetries.standard(belief);
        (self.numbers[&standard], symmetry)
    }

    pub fn choices(&self, node: u32) -> &[Choice] {
        let Range { start, end } = self.nodes[node as usize].choices;
        &self.choices[start as usize..end as usize]
    }

    /// Passes one node's tallies on to its successors. Returns false once there is nothing left to do.
    pub fn explore(&mut self) -> bool {
        let Some((node, tallies)) = self.to_leave.pop() else { return self.next_move() };
        if self.choices(node).is_empty() {
            self.expand(node);
        }
        let choices = self.nodes[node as usize].choices.clone();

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

    /// Roughly its memory.
    pub fn bytes(&self) -> usize {
        let each_node =
            size_of::<Node>() + 2 * size_of::<(Belief, u32)>() + 2 * self.tallies() * size_of::<u32>();
        self.nodes.len() * each_node + self.choices.len() * size_of::<Choice>()
    }

    /// Returns whether the last move reached anything new.
    fn next_move(&mut self) -> bool {
        self.members.iter_mut().for_each(|members| members.counts.push(members.nodes.len()));
        let leave = |node: u32| (node, take(&mut self.nodes[node as usize].new_tallies));
        self.to_leave = self.arrived.drain(..).map(leave).collect();
        !self.to_leave.is_empty()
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
        let (belief, _) = self.symmetries.standard(belief);
        *self.numbers.entry(belief).or_insert_with(|| {
            self.nodes.push(Node { belief, tallies: 0, new_tallies: 0, choices: 0..0 });
            self.nodes.len() as u32 - 1
        })
    }

    fn reach(&mut self, number: usize, tallies: u32) {
        let node = &mut self.nodes[number];
        let gained = tallies & !node.tallies;
        if gained == 0 {
            return;
        }
        self.arrived.extend((node.new_tallies == 0).then_some(number as u32));
        node.tallies |= gained;
        node.new_tallies |= gained;
        self.positions += gained.count_ones() * self.symmetries.likes(node.belief);
        for (_, members) in self.members.iter_mut().enumerate().filter(|(tally, _)| gained >> tally & 1 == 1)
        {
            members.places.resize(members.places.len().max(number + 1), 0);
            members.places[number] = members.nodes.len() as u32;
            members.nodes.push(number as u32);
            let moves_made = members.counts.len();
            self.values +=
                self.rules.move_limit.map_or(1, |limit| usize::from(limit.get()).saturating_sub(moves_made));
        }
    }
}
