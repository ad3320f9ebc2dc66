//! What a move could bring, in things that a player can work out without a solver.

use super::{belief::Belief, position::Position};
use crate::who::Who;
use crate::{Action, Event, Move, Rules, State};

pub(super) struct Prospect<'a> {
    pub played: Move,
    /// The chances of finding each of them in that state.
    pub dogs: f64,
    pub jarnaby: f64,
    pub before: Position,
    /// Each thing that could then be known while the hunt goes on, with its event and its chance.
    outcomes: Vec<(Event, f64, Belief)>,
    pub rules: &'a Rules,
}

impl<'a> Prospect<'a> {
    pub fn of(played: Move, before: Position, rules: &'a Rules) -> Self {
        let ends_hunt = |event| match event {
            Event::GoodCall => before.calls_to_go(rules) == 1,
            Event::WrongCall => before.spare_calls(rules) == 0,
            _ => false,
        };
        let mut outcomes = Vec::new();
        let each = before.belief.ways().recip();
        before.belief.outcomes(played, rules, |event, ways, next| {
            outcomes.extend((!ends_hunt(event)).then_some((event, f64::from(ways) * each, next)))
        });
        let [dogs, jarnaby] = Who::BOTH.map(|who| before.belief.chance(who, played.state));
        Self { played, dogs, jarnaby, before, outcomes, rules }
    }

    /// What could be known if nobody is disturbed.
    pub fn quiet(&self) -> impl Iterator<Item = Belief> {
        let is_quiet = |(event, ..): &&(Event, _, _)| matches!(event, Event::Flew | Event::WrongCall);
        self.outcomes.iter().filter(is_quiet).map(|&(.., next)| next)
    }

    /// The most states that could still hold one of them, if nobody is disturbed.
    pub fn most_left(&self, who: Who) -> usize {
        self.quiet().map(|next| next.suspects(who).count()).max().unwrap_or_default()
    }

    pub fn narrows(&self, who: Who) -> bool {
        self.most_left(who) < self.before.belief.suspects(who).count()
    }

    pub fn teaches_nothing(&self) -> bool {
        !Who::BOTH.into_iter().any(|who| self.narrows(who))
    }

    /// Whether the dogs are out of calling distance now, and may be within it afterwards.
    pub fn approaches(&self) -> bool {
        let now = self.before.belief;
        let is_beside = |belief: Belief| self.near(belief).any(|state| belief.chance(Who::Dogs, state) > 0.0);
        !is_beside(now) && self.quiet().any(is_beside)
    }

    /// How many states could hold one of them afterwards, on average, if the hunt goes on.
    pub fn mean_left(&self, who: Who) -> f64 {
        self.mean(|next| next.suspects(who).count() as f64) / self.mean(|_| 1.0)
    }

    /// The chance of having a call that can't miss, within this many more flights.
    pub fn sure_within(&self, flights: u8) -> f64 {
        self.mean(|next| self.sure_from(next, flights))
    }

    /// The chance that the likeliest call after this move is good.
    pub fn next_call(&self) -> f64 {
        self.mean(|next| self.onward(next, Action::Call).map(|call| call.dogs).fold(0.0, f64::max))
    }

    /// After a good call from where this move ends, the chance of a sure one within so many more flights.
    pub fn sure_again(&self, flights: u8) -> f64 {
        self.mean(|next| {
            let good = self.onward(next, Action::Call).flat_map(|call| call.outcomes);
            let mut sure = 0.0;
            let mut all = f64::MIN_POSITIVE;
            for (_, chance, after) in good.filter(|(event, ..)| *event == Event::GoodCall) {
                sure += chance * self.sure_from(after, flights);
                all += chance;
            }
            sure / all
        })
    }

    /// The chance of ending up one flight from one of them.
    pub fn beside(&self, who: Who) -> f64 {
        self.mean(|next| self.near(next).map(|state| next.chance(who, state)).sum())
    }

    /// The chance of meeting Jarnaby on the safest flight after this move.
    pub fn next_risk(&self) -> f64 {
        self.mean(|next| self.near(next).map(|state| next.chance(Who::Jarnaby, state)).fold(1.0, f64::min))
    }

    fn mean(&self, value: impl Fn(Belief) -> f64) -> f64 {
        self.outcomes.iter().map(|&(_, chance, next)| chance * value(next)).sum()
    }

    fn sure_from(&self, belief: Belief, flights: u8) -> f64 {
        if self.near(belief).any(|state| belief.chance(Who::Dogs, state) == 1.0) {
            return 1.0;
        }
        let Some(fewer) = flights.checked_sub(1) else { return 0.0 };
        self.onward(belief, Action::Fly).map(|flight| flight.sure_within(fewer)).fold(0.0, f64::max)
    }

    fn onward(&self, belief: Belief, action: Action) -> impl Iterator<Item = Self> {
        self.near(belief).map(move |state| {
            Self::of(Move { action, state }, Position { belief, ..self.before }, self.rules)
        })
    }

    fn near(&self, belief: Belief) -> impl Iterator<Item = State> + use<> {
        self.rules.routes.connections(belief.location).iter()
    }
}
