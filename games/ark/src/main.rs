//! `ark`: the animals in a terminal.

mod menu;

use anyhow::Result;
use ark::{Action, Ark, Kind, Passenger};
use clap::Parser;
use common::console::{ask, say};
use common::{Seed, program};
use menu::{Item, begin_screen, choose};
use std::process::ExitCode;

/// Meet the seven animals on Noah's Ark.
#[derive(Parser)]
#[command(name = "ark", version)]
struct Arguments {
    /// Decides which hunts succeed
    #[arg(long)]
    seed: Option<Seed>,
    /// Come back to the animals as you left them
    #[arg(long, value_name = "CODE", conflicts_with = "seed")]
    save: Option<String>,
}

#[derive(Clone, Copy)]
enum Choice {
    Do(Action),
    Rename,
    Back,
}

fn main() -> ExitCode {
    program::main(run)
}

fn run(Arguments { seed, save }: Arguments) -> Result<()> {
    let mut ark = match save {
        Some(code) => Ark::load(&code)?,
        None => Ark::new(program::seed(seed)?),
    };
    let untouched = ark.save();
    let mut heading = "Welcome aboard Noah's Ark! Seven animals would like to meet you.";
    loop {
        begin_screen(heading)?;
        let items = ark.passengers().iter().zip(0..).map(|(passenger, place)| {
            Item::new(describe(passenger), place)
                .or(passenger.species())
                .or(passenger.name.as_deref().unwrap_or(""))
        });
        match choose("Who would you like to meet?", items.collect())? {
            Some(place) if visit(&mut ark, place)? => heading = "Back on deck.",
            _ => break,
        }
    }
    say("\nGoodbye! The animals wave from the rail.")?;
    if ark.save() != untouched {
        say(format!("To find them as you left them: ark --save {}", ark.save()))?;
    }
    Ok(())
}

/// Returns false if the player quits.
fn visit(ark: &mut Ark, place: usize) -> Result<bool> {
    let mut news = ark.passengers()[place].greeting();
    loop {
        let passenger = &ark.passengers()[place];
        begin_screen(&describe(passenger))?;
        say(format!("{news}\n"))?;
        let needs_name = passenger.actions().is_empty();
        let choice =
            if needs_name { Some(Choice::Rename) } else { choose("What next?", menu_for(passenger))? };
        news = match choice {
            Some(Choice::Do(action)) => ark.act(place, action)?.message,
            Some(Choice::Rename) => match ask_name(ark, place)? {
                Naming::Done(message) => message,
                Naming::Back if !needs_name => continue,
                left => return Ok(matches!(left, Naming::Back)),
            },
            Some(Choice::Back) => return Ok(true),
            None => return Ok(false),
        };
    }
}

enum Naming {
    Done(String),
    Back,
    Quit,
}

fn ask_name(ark: &mut Ark, place: usize) -> Result<Naming> {
    let answer = ask("What is its name? (or back, or quit)", |text| match text.to_lowercase().as_str() {
        "back" => Ok(Naming::Back),
        "quit" => Ok(Naming::Quit),
        _ => Ok(Naming::Done(ark.name(place, text)?.message)),
    });
    Ok(answer?.unwrap_or(Naming::Quit))
}

fn menu_for(passenger: &Passenger) -> Vec<Item<Choice>> {
    let action = |&action: &Action| Item::new(label(action), Choice::Do(action)).or(&format!("{action:?}"));
    let rename = passenger.name.as_ref().map(|_| Item::new("Rename", Choice::Rename).or("name"));
    passenger
        .actions()
        .iter()
        .map(action)
        .chain(rename)
        .chain([Item::new("Back", Choice::Back).or("b")])
        .collect()
}

fn label(action: Action) -> &'static str {
    match action {
        Action::Sound => "Make a sound",
        Action::Hunt => "Hunt",
        Action::Talk => "Talk to you",
        Action::Come => "Come to you",
        Action::Eat => "Eat",
    }
}

fn describe(passenger: &Passenger) -> String {
    let species = passenger.species();
    let weight = passenger.weight;
    match (&passenger.name, passenger.kind) {
        (Some(name), _) => format!("{name} the {species} (tame, {weight} kg)"),
        (None, Kind::Tame(_)) => format!("The {species} (tame, {weight} kg)"),
        (None, Kind::Wild(_)) => format!("The {species} (wild, {weight} kg)"),
    }
}
