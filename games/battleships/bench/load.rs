//! Plays many matches at once against the real server, in a process of its own.

use anyhow::{Context, Result, bail};
use battleships::net::{Client, Order, PROTOCOL, Token};
use battleships::{Dock, Phase, Rules};
use common::Seed;
use futures_util::StreamExt;
use futures_util::future::{join_all, try_join};
use serde::Deserialize;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::{fs, time::Duration};
use tokio::time::{Instant, sleep_until};

const MATCHES: u32 = 10_000;
/// What each process needs beside the two sockets of each match.
const OTHER_FILES: u64 = 20;
/// The players arrive evenly over this time, before the first shot.
const ARRIVING: Duration = Duration::from_secs(15);
const SECONDS: usize = 60;

pub fn measure() {
    let sockets = rlimit::increase_nofile_limit(u64::MAX).unwrap() - OTHER_FILES;
    let count = (sockets / 2).min(MATCHES.into()) as u32;
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleships"));
    let mut server = command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
    let address = lines.next().unwrap().unwrap().rsplit(' ').next().unwrap().to_owned();

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let start = Instant::now() + ARRIVING + Duration::from_secs(2);
    let matches = (0..count).map(|number| runtime.spawn(play(address.clone(), number, start)));
    let played = runtime.block_on(join_all(matches));
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    let peak =
        status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse::<f64>().ok());
    server.kill().and_then(|()| server.wait()).unwrap();

    let whole: Vec<Vec<Duration>> = played.into_iter().flatten().flatten().collect();
    let mut times = whole.concat();
    times.sort();
    println!(
        "Battleships server: {count} matches, {} lost; {} shots, median {:.1?}, p99 {:.1?}; peak memory {}",
        count as usize - whole.len(),
        times.len(),
        times[times.len() / 2],
        times[times.len() * 99 / 100],
        peak.map_or("is measured only on Linux".into(), |kib| format!("{:.0} MB", kib * 1024.0 / 1e6)),
    );
}

/// For each shot, the time from when it was due until both players had its result.
async fn play(address: String, number: u32, start: Instant) -> Result<Vec<Duration>> {
    sleep_until(start - Duration::from_secs(2) - ARRIVING * number / MATCHES).await;
    let code = format!("{number:06}").parse()?;
    let rules = Rules::default();
    let seed: Seed = number.to_string().parse()?;
    let token = || Token::random().context("no random numbers");
    let mut players = Vec::new();
    for greeting in [
        Order::Create { protocol: PROTOCOL, token: token()?, rules: rules.clone() },
        Order::Join { protocol: PROTOCOL, token: token()? },
    ] {
        let mut player = Client::connect(&address, &code).await?;
        player.send(&greeting).await?;
        player.send(&Order::Place { ships: Dock::new(&rules, &seed).ships().to_vec() }).await?;
        player.hear().await?;
        players.push(player);
    }
    let [mut shooter, mut target] = <[Client; 2]>::try_from(players).ok().context("two players")?;
    try_join(until(&mut shooter, Phase::YourTurn), until(&mut target, Phase::TheirTurn)).await?;

    let mut due = start + Duration::from_secs(1) * number / MATCHES;
    let mut times = Vec::new();
    for at in rules.size.cells().iter().flat_map(|at| [at, at]).take(SECONDS) {
        sleep_until(due).await;
        shooter.send(&Order::Fire { at }).await?;
        try_join(until(&mut shooter, Phase::TheirTurn), until(&mut target, Phase::YourTurn)).await?;
        times.push(due.elapsed());
        std::mem::swap(&mut shooter, &mut target);
        due += Duration::from_secs(1);
    }
    Ok(times)
}

/// Reading whole updates would take more of the machine than writing them does, and so time the players.
#[derive(Deserialize)]
struct Heard {
    view: Option<HeardView>,
    code: Option<String>,
}

#[derive(Deserialize)]
struct HeardView {
    phase: Phase,
}

async fn until(player: &mut Client, phase: Phase) -> Result<()> {
    loop {
        let message = player.0.next().await.context("the server hung up")??;
        let Heard { view, code } = serde_json::from_str(message.to_text()?)?;
        if let Some(code) = code {
            bail!(code);
        }
        if view.is_some_and(|view| view.phase == phase) {
            return Ok(());
        }
    }
}
