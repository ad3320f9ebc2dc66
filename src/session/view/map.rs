//! What the map shows. Whatever is missing or empty is not drawn.

use crate::coach::Explanation;
use crate::{Move, Note, Odds, State, States};
use serde::Serialize;
use tsify::Tsify;

/// @internal
#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MapView {
    pub location: Option<State>,
    pub shows_routes: bool,
    /// The states one flight from the location. The routes to them are bold.
    #[tsify(type = "State[] | null")]
    pub connections: Option<States>,
    /// The states that a move may be tried on. A dazed player can't tell which are connected, and is offered all.
    #[tsify(type = "State[]")]
    pub destinations: States,
    pub notes: Vec<Note>,
    /// Those called in vain since the dogs last ran.
    #[tsify(type = "State[]")]
    pub missed: States,
    pub odds: Option<Vec<Odds>>,
    /// Where they were, once that is no secret.
    pub dogs: Option<State>,
    pub jarnaby: Option<State>,
    /// For each state, what the coach says when it is picked.
    pub reasons: Vec<Vec<Explanation>>,
    /// A move that was made from the location, and a better one.
    pub played: Option<Move>,
    pub better: Option<Move>,
}
