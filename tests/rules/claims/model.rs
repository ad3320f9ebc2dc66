//! What a player knows, worked out the slow way from the rules of the game, with none of the coach's code.

use find_your_dogs::session::Who;
use find_your_dogs::{Action, Event, Move, Rules, State, Turn};
use std::collections::{BTreeMap, BTreeSet};

/// The dogs' state and Jarnaby's.
type Placement = [State; 2];

#[derive(Clone)]
pub struct Known {
    pub rules: Rules,
    pub at: State,
    pub daze: u8,
    pub calls_to_go: u8,
    pub spare: u8,
    pub moves_left: u16,
    /// They add up to 1.
    chances: BTreeMap<Placement, f64>,
}

pub struct Outcome {
    pub event: Event,
    pub chance: f64,
    pub next: Known,
    /// There is none in a daze.
    heard: Option<[bool; 2]>,
    /// Whether the move wins or loses the hunt, whatever the moves left.
    pub ends: bool,
}

impl Known {
    pub fn at_start(turn: &Turn, rules: Rules) -> Self {
        let senses = turn.status.senses.unwrap();
        let mut known = Self {
            rules,
            at: senses.location,
            daze: 0,
            calls_to_go: rules.calls_to_win.get(),
            spare: rules.calls_to_lose.get() - 1,
            moves_left: rules.move_limit.map_or(u16::MAX, |limit| limit.get().into()),
            chances: BTreeMap::new(),
        };
        let all = State::all().flat_map(|dogs| State::all().map(move |jarnaby| [dogs, jarnaby]));
        let fitting: Vec<_> = all
            .filter(|both| both[0] != both[1] && !both.contains(&known.at))
            .filter(|both| both.map(|state| known.is_near(state)) == [senses.barking, senses.music])
            .collect();
        known.chances = fitting.iter().map(|&both| (both, 1.0 / fitting.len() as f64)).collect();
        known
    }

    /// After a turn that left the hunt going.
    pub fn after(&self, turn: &Turn) -> Self {
        let heard = turn.status.senses.map(|senses| [senses.barking, senses.music]);
        let mut outcomes = self.outcomes(turn.played.unwrap()).into_iter();
        outcomes.find(|outcome| outcome.event == turn.event && outcome.heard == heard).unwrap().next
    }

    pub fn near(&self) -> impl Iterator<Item = State> + use<> {
        self.rules.routes.connections(self.at).iter()
    }

    pub fn is_near(&self, state: State) -> bool {
        self.rules.routes.connections(self.at).contains(state)
    }

    pub fn chance(&self, who: Who, state: State) -> f64 {
        self.chances.iter().filter(|(both, _)| both[who as usize] == state).map(|(_, chance)| chance).sum()
    }

    pub fn suspects(&self, who: Who) -> usize {
        State::all().filter(|&state| self.chance(who, state) > 0.0).count()
    }

    /// The chance that one of them is one flight away.
    pub fn beside(&self, who: Who) -> f64 {
        self.near().map(|state| self.chance(who, state)).sum()
    }

    pub fn outcomes(&self, played: Move) -> Vec<Outcome> {
        let mut all: Vec<Outcome> = Vec::new();
        for (&both, &chance) in &self.chances {
            let (event, ends, next, places) = self.result(played, both);
            for &place in &places {
                let heard = (next.daze == 0).then(|| place.map(|state| next.is_near(state)));
                let index = all
                    .iter()
                    .position(|one| (one.event, one.heard) == (event, heard))
                    .unwrap_or_else(|| {
                        all.push(Outcome { event, chance: 0.0, next: next.clone(), heard, ends });
                        all.len() - 1
                    });
                all[index].chance += chance / places.len() as f64;
                *all[index].next.chances.entry(place).or_default() += chance / places.len() as f64;
            }
        }
        for outcome in &mut all {
            outcome.next.chances.values_mut().for_each(|chance| *chance /= outcome.chance);
        }
        all
    }

    /// Whether any run of luck would win.
    pub fn can_be_won(&self) -> bool {
        let mut front: Vec<_> = self.chances.keys().map(|&both| (self.emptied(), both)).collect();
        let mut seen = BTreeSet::new();
        while !front.is_empty() {
            for (known, both) in
                std::mem::take(&mut front).into_iter().filter(|(known, _)| known.moves_left > 0)
            {
                let call =
                    Some(Move { action: Action::Call, state: both[0] }).filter(|_| known.is_near(both[0]));
                for played in known.near().map(|state| Move { action: Action::Fly, state }).chain(call) {
                    let (event, ends, next, places) = known.result(played, both);
                    if ends && event == Event::GoodCall {
                        return true;
                    }
                    let new = places
                        .into_iter()
                        .filter(|&place| !ends && seen.insert((next.at, next.daze, next.calls_to_go, place)));
                    front.extend(new.map(|place| (next.clone(), place)));
                }
            }
        }
        false
    }

    fn emptied(&self) -> Self {
        Self { chances: BTreeMap::new(), ..*self }
    }

    /// For one placement: the event, whether it ends the hunt, the counts afterwards, and where the two may then be.
    fn result(
        &self,
        Move { action, state }: Move,
        [dogs, jarnaby]: Placement,
    ) -> (Event, bool, Self, Vec<Placement>) {
        let mut next = self.emptied();
        next.moves_left = self.moves_left.saturating_sub(1);
        if action == Action::Fly {
            next.at = state;
            next.daze = self.daze.saturating_sub(1);
        }
        let at = next.at;
        let free = || State::all().filter(move |free| ![at, dogs, jarnaby].contains(free));
        let dogs_run = || free().map(|dogs| [dogs, jarnaby]).collect();
        match action {
            Action::Call if state == dogs => {
                next.calls_to_go = self.calls_to_go.saturating_sub(1);
                (Event::GoodCall, self.calls_to_go == 1, next, dogs_run())
            }
            Action::Call => {
                next.spare = self.spare.saturating_sub(1);
                (Event::WrongCall, self.spare == 0, next, vec![[dogs, jarnaby]])
            }
            Action::Fly if state == dogs => (Event::StartledDogs, false, next, dogs_run()),
            Action::Fly if state == jarnaby => {
                next.daze = self.rules.daze_moves.get();
                (Event::MetJarnaby, self.daze > 0, next, free().map(|jarnaby| [dogs, jarnaby]).collect())
            }
            Action::Fly => (Event::Flew, false, next, vec![[dogs, jarnaby]]),
        }
    }
}
