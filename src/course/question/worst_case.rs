//! A sure win in play. The dogs and Jarnaby have no fixed place: each move gets the worst answer that fits the clues.

use super::marking::{Detail, Marking};
use super::proof::{LONGEST_PROOF, Prover};
use super::state::{Plan, QuestionState};
use super::{Question, Unaskable};
use crate::coach::{Belief, why_after};
use crate::who::Who;
use crate::{Action, Event, Move, Reveal, Senses, State, Status, turn::Step};

pub(super) struct WorstCasePlay<'a> {
    question: &'a Question,
    prover: Prover,
    steps: Vec<Step>,
    belief: Belief,
    plan: Plan,
}

impl<'a> WorstCasePlay<'a> {
    pub fn new(question: &'a Question) -> Result<Self, Unaskable> {
        let rules = question.rules();
        let belief = question.belief();
        let status = question.game.status();
        status.senses.ok_or(Unaskable::Dazed)?;
        let most = rules.move_limit.map_or(LONGEST_PROOF, |limit| limit.get() - status.moves as u8);
        let mut prover = Prover::new(rules);
        let moves = prover.moves_needed(belief, most.min(LONGEST_PROOF)).ok_or(Unaskable::NoSureWin)?;
        let next = prover.first_moves(belief, moves).first().copied();
        let plan = Plan { moves, played: Vec::new(), sure_moves: 0, next };
        Ok(Self { question, prover, steps: question.game.steps.clone(), belief, plan })
    }

    pub fn played_out(mut self, mut moves: impl Iterator<Item = Move>) -> QuestionState {
        let marking = moves.find_map(|played| self.play(played));
        QuestionState {
            plan: Some(self.plan),
            marking,
            ..QuestionState::new(self.question, self.steps, self.belief)
        }
    }

    /// There is a marking once the move ends the play.
    fn play(&mut self, played: Move) -> Option<Marking> {
        let routes = self.question.rules().routes;
        routes.connections(self.belief.location).contains(played.state).then_some(())?;
        let left = self.plan.moves - self.plan.played.len() as u8;
        let is_sure = usize::from(self.plan.sure_moves) == self.plan.played.len()
            && self.prover.keeps_sure(self.belief, played, left);
        self.plan.played.push(played);
        self.plan.sure_moves += u8::from(is_sure);

        let may_meet = self.belief.chance(Who::Jarnaby, played.state) > 0.0;
        match played.action {
            Action::Call => self.ending(played, is_sure, Who::Dogs),
            Action::Fly if left == 1 => self.ending(played, false, Who::Dogs),
            Action::Fly if may_meet => self.ending(played, false, Who::Jarnaby),
            Action::Fly => {
                let (event, belief) = self.prover.worst_outcome(self.belief, played)?;
                self.land(played, event, belief);
                if is_sure {
                    self.plan.next = self.prover.first_moves(belief, left - 1).first().copied();
                }
                None
            }
        }
    }

    fn land(&mut self, flight: Move, event: Event, belief: Belief) {
        let before = self.steps[self.steps.len() - 1].status;
        let location = flight.state;
        let connections = self.question.rules().routes.connections(flight.state);
        let is_near = |who| connections.iter().any(|state: State| belief.chance(who, state) > 0.0);
        let barking = is_near(Who::Dogs);
        let music = is_near(Who::Jarnaby);
        let senses = before.senses.map(|old| Senses { location, connections, barking, music, ..old });
        let status = Status { moves: before.moves + 1, senses, ..before };
        self.steps.push(Step { played: Some(flight), event, status });
        self.belief = belief;
    }

    fn ending(&self, played: Move, right: bool, who: Who) -> Option<Marking> {
        let beats = |truth: &Reveal| match who {
            Who::Dogs => truth.dogs != played.state,
            Who::Jarnaby => truth.jarnaby == played.state,
        };
        let truth = self.belief.placements().max_by_key(beats)?;
        let why =
            why_after(&self.steps, self.question.game.settings(), played.state)[who as usize].text.clone();
        let detail = Detail::Ending { played, truth, suspects: self.belief.suspects(who), who, why };
        Some(Marking { right, detail })
    }
}
