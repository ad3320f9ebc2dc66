//! A player who knows only what the room's own words have said.

use escape::room::Stance;
use escape::{Act, Colour, Game, Place, Thing};

pub struct Detective {
    pub game: Game,
    /// Every act, and what came of it.
    pub log: Vec<(Act, String)>,
}

impl Detective {
    pub fn escape(seed: &str) -> Self {
        let mut player = Self { game: Game::new(seed.parse().unwrap()), log: Vec::new() };
        player.unlock_computer();
        player.turn_chairs();
        player.open_safe();
        player.try_on(Thing::Key);
        player.try_on(Thing::Door);
        player
    }

    fn act(&mut self, act: Act) -> String {
        let message = self.game.act(act).message;
        self.log.push((act, message.clone()));
        message
    }

    /// Only what the list offers.
    fn try_on(&mut self, thing: Thing) -> String {
        assert!(self.search().contains(&thing), "{thing:?}");
        self.act(Act::Use(thing))
    }

    fn search(&self) -> Vec<Thing> {
        let looks = Place::ALL.into_iter().flat_map(|place| Stance::ALL.map(|stance| (place, stance)));
        looks.flat_map(|(place, stance)| self.game.things_at(place, stance)).collect()
    }

    fn unlock_computer(&mut self) {
        let order = colours_in(&self.try_on(Thing::Whiteboard));
        let cubes = self.search().into_iter().filter(|thing| matches!(thing, Thing::Cube(_)));
        let found: Vec<Colour> = cubes.flat_map(|cube| colours_in(&self.try_on(cube))).collect();
        self.try_on(Thing::Computer);
        for colour in order {
            self.act(Act::Type(found.iter().filter(|&&cube| cube == colour).count() as u8));
        }
    }

    fn turn_chairs(&mut self) {
        let last_word = |message: String| message.rsplit(' ').next().unwrap().to_owned();
        for colour in Colour::CHAIRS {
            let wanted = last_word(self.try_on(Thing::Tv(colour)));
            let is_done = |message: String| message.starts_with("Clunk") || last_word(message) == wanted;
            assert!((0..8).map(|_| self.try_on(Thing::Chair(colour))).any(is_done));
        }
    }

    fn open_safe(&mut self) {
        let numbers = Colour::CHAIRS.map(|colour| {
            self.try_on(Thing::Chair(colour))
                .replace(|letter: char| !letter.is_ascii_digit(), "")
                .parse::<i8>()
                .unwrap()
        });
        for colour in colours_in(&self.try_on(Thing::Safe)) {
            self.act(Act::Dial(numbers[colour as usize] - self.game.view().dial as i8));
            self.act(Act::Set);
        }
    }
}

/// In the order that they are named.
fn colours_in(message: &str) -> Vec<Colour> {
    let mut named: Vec<Colour> =
        Colour::ALL.into_iter().filter(|colour| message.contains(&colour.to_string())).collect();
    named.sort_by_key(|colour| message.find(&colour.to_string()));
    named
}
