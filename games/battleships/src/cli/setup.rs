//! Asks for what the flags leave out, and starts the game.

use crate::hosting::{self, Interface};
use crate::question::{Leaving, question};
use crate::{Flags, opponent::Opponent, play::play, remote::Remote};
use anyhow::{Context, Result, ensure};
use battleships::net::{Address, DEFAULT_PORT, Order, PROTOCOL, Token};
use battleships::{Code, Rules, Solo};
use common::console::{BOLD, Meanwhile, paint, printable, say};
use common::text::{ParseError, synonym_of};
use common::{Seed, keyboard, program};
use std::str::FromStr;
use tokio::runtime::Runtime;

const NO_CHANCE: &str = "This system gives no random numbers.";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Host,
    Join,
    Computer,
}

impl FromStr for Role {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let roles = [("host h 1", Self::Host), ("join j 2", Self::Join), ("computer c 3", Self::Computer)];
        synonym_of(&roles, text).ok_or_else(|| ParseError::expected("host, join or computer", text))
    }
}

/// The flag's value, or else the answer to a question. With no answer, the program ends.
macro_rules! given {
    ($flag:expr, $question:expr, $usual:expr, $read:expr) => {
        match $flag.map_or_else(|| ask_for($question, $usual, $read), |value| Ok(Some(value)))? {
            Some(value) => value,
            None => return Ok(()),
        }
    };
}

/// An empty answer is the usual one, where there is one.
fn ask_for<T>(text: &str, usual: &str, read: impl Fn(&str) -> Result<T, ParseError>) -> Result<Option<T>> {
    let text = if usual.is_empty() { text.into() } else { format!("{text} [{usual}]") };
    Ok(question(&text, &mut || Ok(Meanwhile::Nothing), |answer| {
        Ok(read(if answer.is_empty() { usual } else { answer })?)
    })?
    .continue_value())
}

pub fn begin(flags: Flags) -> Result<()> {
    say(paint(BOLD, "B A T T L E S H I P S"))?;
    say("The captain's fleet against Jarnaby's. Take turns to fire, and sink every ship.\n")?;
    let role = flags
        .role
        .or(flags.save.as_ref().map(|_| Role::Computer))
        .or(flags.code.as_ref().map(|_| Role::Join));
    let role =
        given!(role, "Host a match, join one, or play the computer? (host/join/computer)", "", str::parse);
    ensure!(
        role == Role::Computer || flags.save.is_none(),
        "--save resumes only a battle against the computer."
    );
    let rules =
        Rules { size: flags.size.unwrap_or_default(), ships: flags.ships.clone().unwrap_or_default() };
    let seed = program::seed(flags.seed.clone())?;
    match role {
        Role::Host => host(flags, rules, seed),
        Role::Join => join(flags, seed),
        Role::Computer => {
            let mut solo = match flags.save {
                Some(code) => Solo::load(&code)?,
                None => {
                    Solo::new(rules, given!(flags.level, "Easy, medium or hard?", "medium", str::parse), seed)
                }
            };
            let seed = solo.seed().clone();
            play(&mut solo, seed)
        }
    }
}

fn read_port(flag: Option<u16>) -> Result<Option<u16>> {
    flag.map_or_else(
        || ask_for("Port?", &DEFAULT_PORT.to_string(), Address::read_port),
        |port| Ok(Some(port)),
    )
}

fn host(flags: Flags, rules: Rules, seed: Seed) -> Result<()> {
    let runtime = Runtime::new()?;
    let flagged: Option<Interface> = flags.address.map(|address| address.parse()).transpose()?;
    let address = loop {
        let asked = "Address to listen on? (lan lets the local network in)";
        let interface = given!(flagged, asked, "127.0.0.1", str::parse);
        let Some(port) = read_port(flags.port)? else { return Ok(()) };
        match hosting::start(&runtime, interface, port, flags.site.clone()) {
            Err(error) if error.is::<std::io::Error>() && flags.port.is_none() => say(format!("{error:#}"))?,
            started => break started?,
        }
    };
    let (code, token) = flags.code.or_else(Code::random).zip(Token::random()).context(NO_CHANCE)?;
    let greeting = Order::Create { protocol: PROTOCOL, token, rules };
    let mut remote = Remote::sit(&runtime, address.to_string(), code.clone(), greeting)?;
    say(format!("\nThe match code is {}. Your friend joins with:", paint(BOLD, &code)))?;
    say(format!("  battleships --address {address} --code {code}"))?;
    if flags.site.is_some() {
        say(format!("  or http://{address}/battleships/?match={code}"))?;
    }
    // The server ends with this program, so the friend must be told even if the window has been closed.
    keyboard::interrupt_when_closed()?;
    play(&mut remote, seed).inspect_err(|_| _ = remote.leave(Leaving::OnPurpose))
}

fn join(flags: Flags, seed: Seed) -> Result<()> {
    ensure!(flags.size.is_none() && flags.ships.is_none(), "The host chooses the size and the ships.");
    let runtime = Runtime::new()?;
    let flagged: Option<Address> = flags.address.map(|address| address.parse()).transpose()?;
    let token = flags.token.or_else(Token::random).context(NO_CHANCE)?;
    let mut remote = loop {
        let address: Address =
            given!(flagged.clone(), "The host's address, or a link?", "127.0.0.1", str::parse);
        let Some(port) = read_port(flags.port.or(address.port))? else { return Ok(()) };
        let code = flags.code.clone().or(address.code);
        let has_asked = flagged.is_none() || code.is_none();
        let code = given!(code, "Match code?", "", str::parse);
        let greeting = Order::Join { protocol: PROTOCOL, token: token.clone() };
        match Remote::sit(&runtime, format!("{}:{port}", address.host), code, greeting) {
            Err(error) if has_asked => say(printable(&format!("{error:#}")))?,
            seated => break seated?,
        }
    };
    say(format!("\nIf you drop out, this takes back your seat. Keep it private.\n  {}", remote.way_back()))?;
    play(&mut remote, seed)
}
