//! The ways to rename the states that leave the routes as they are. Beliefs that differ only so are worth the same.

use super::belief::Belief;
use crate::{Routes, State, States};

/// Trying more than these on each belief costs more time than it saves.
const MOST: usize = 64;

/// Each state's new name.
type Renaming = [State; State::COUNT];

pub(super) struct Symmetry {
    renaming: Renaming,
    /// Every set of states, renamed.
    sets: [u8; 1 << State::COUNT],
}

impl Symmetry {
    fn new(renaming: Renaming) -> Self {
        let rename =
            |set: usize| States(set as u8).iter().map(|state| renaming[state.index()]).collect::<States>().0;
        Self { renaming, sets: std::array::from_fn(rename) }
    }

    pub fn of(&self, state: State) -> State {
        self.renaming[state.index()]
    }

    fn of_belief(&self, belief: Belief) -> Belief {
        belief.renamed(&self.renaming, &self.sets)
    }
}

pub(super) struct Symmetries {
    count: usize,
    /// For each state, those that give it the lowest number that any does.
    lowering: [Vec<Symmetry>; State::COUNT],
}

impl Symmetries {
    pub fn of(routes: &Routes) -> Self {
        let mut all = Vec::new();
        complete(routes, &mut Vec::new(), &mut all);
        // Those that leave a state alone are still closed under composition, which is all that the solver needs.
        for state in State::all() {
            if all.len() > MOST {
                all.retain(|renaming| renaming[state.index()] == state);
            }
        }
        let lowering = |index: usize| {
            let lowest = all.iter().map(|renaming| renaming[index]).min();
            all.iter()
                .filter(|renaming| Some(renaming[index]) == lowest)
                .copied()
                .map(Symmetry::new)
                .collect()
        };
        Self { count: all.len(), lowering: std::array::from_fn(lowering) }
    }

    /// The one belief that stands for all that are like this, and the symmetry that leads to it.
    pub fn standard(&self, belief: Belief) -> (Belief, &Symmetry) {
        let all = self.lowering[belief.location.index()]
            .iter()
            .map(|symmetry| (symmetry.of_belief(belief), symmetry));
        let Some(lowest) = all.min_by_key(|(renamed, _)| *renamed) else {
            unreachable!("renaming nothing is a symmetry")
        };
        lowest
    }

    /// How many beliefs a standard one stands for.
    pub fn likes(&self, standard: Belief) -> u32 {
        let keeping =
            self.lowering[standard.location.index()].iter().filter(|it| it.of_belief(standard) == standard);
        (self.count / keeping.count()) as u32
    }
}

/// Finds each symmetry that gives the first states these names.
fn complete(routes: &Routes, names: &mut Vec<State>, found: &mut Vec<Renaming>) {
    let Some(next) = State::all().nth(names.len()) else {
        return found.extend(Renaming::try_from(&names[..]));
    };
    for name in State::all() {
        let keeps_route = |(state, &renamed): (State, &State)| {
            renamed != name
                && routes.connections(next).contains(state) == routes.connections(name).contains(renamed)
        };
        if State::all().zip(&*names).all(keeps_route) {
            names.push(name);
            complete(routes, names, found);
            names.pop();
        }
    }
}
