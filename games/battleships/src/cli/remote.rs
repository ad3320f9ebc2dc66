//! A friend, through a server. A connection that drops is made again.

use crate::opponent::{Deed, Opponent};
use crate::question::Leaving;
use anyhow::{Context, Result, anyhow, bail};
use battleships::net::{Client, Fault, Notice, Order, Presence, TICK, Update};
use battleships::{Code, Phase, View};
use common::console::{Meanwhile, printable, say};
use common::keyboard::{forget_typing, is_interrupted};
use std::time::{Duration, Instant};
use tokio::{runtime::Runtime, time::timeout};

const CONNECTING: Duration = Duration::from_secs(10);
const RECONNECTING: Duration = Duration::from_secs(60);
/// A server answers an order at once, so this much silence after one means a stalled connection.
const ANSWERING: Duration = Duration::from_secs(5);
/// Between two looks at the keyboard.
const GLANCE: Duration = Duration::from_millis(20);
/// Long enough for what is already on its way.
const MOMENT: Duration = Duration::from_millis(200);
const MATCH_GONE: &str =
    "The server no longer has this match. It has been restarted, or the match was left too long.";

pub struct Remote<'a> {
    runtime: &'a Runtime,
    server: String,
    code: Code,
    greeting: Order,
    client: Client,
    latest: Update,
    /// When silence starts to mean that the connection is lost.
    deadline: Instant,
    /// Whether the cursor stands after a question.
    is_at_prompt: bool,
}

enum Heard {
    Nothing,
    Refusal(String),
    /// What was sent just before may have been lost.
    Reconnected,
}

impl<'a> Remote<'a> {
    pub fn sit(runtime: &'a Runtime, server: String, code: Code, greeting: Order) -> Result<Self> {
        let (client, latest) = runtime.block_on(greet(&server, &code, &greeting))?;
        Ok(Self {
            runtime,
            server,
            code,
            greeting,
            client,
            latest,
            deadline: Instant::now() + TICK * 3,
            is_at_prompt: false,
        })
    }

    /// Nothing for the host, whose server ends with the program.
    pub fn way_back(&self) -> String {
        match &self.greeting {
            Order::Join { token, .. } => {
                format!("battleships --address {} --code {} --token {token}", self.server, self.code)
            }
            _ => String::new(),
        }
    }

    fn progress(&self) -> (Phase, usize) {
        let View { phase, yours, theirs, .. } = &self.latest.view;
        (*phase, yours.shots.len() + theirs.shots.len())
    }

    /// A failure shows when the answer is awaited.
    fn send(&mut self, order: &Order) {
        self.deadline = Instant::now() + ANSWERING;
        _ = self.runtime.block_on(async { timeout(ANSWERING, self.client.send(order)).await });
    }

    fn tell(&mut self, news: &str) -> Result<()> {
        let line_break = if std::mem::take(&mut self.is_at_prompt) { "\n" } else { "" };
        Ok(say(format!("{line_break}{news}"))?)
    }

    /// Waits only for a moment.
    fn hear(&mut self) -> Result<Heard> {
        let notice = match self.runtime.block_on(async { timeout(GLANCE, self.client.hear()).await }) {
            Ok(Ok(notice)) => notice,
            Err(_) if Instant::now() < self.deadline => return Ok(Heard::Nothing),
            _ => return self.reconnect().map(|()| Heard::Reconnected),
        };
        self.deadline = Instant::now() + TICK * 3;
        match notice {
            Notice::Update(update) => self.note(*update)?,
            Notice::Error(fault) if fault.ends_the_seat() => bail!(fault),
            Notice::Error(fault) => return Ok(Heard::Refusal(fault.message)),
            Notice::Tick => {}
        }
        Ok(Heard::Nothing)
    }

    fn reconnect(&mut self) -> Result<()> {
        self.tell("The connection is lost. Trying again…")?;
        let began = Instant::now();
        while !is_interrupted() {
            match self.runtime.block_on(greet(&self.server, &self.code, &self.greeting)) {
                Ok((client, update)) => {
                    self.client = client;
                    self.deadline = Instant::now() + TICK * 3;
                    self.tell("Connected again.")?;
                    return self.note(update);
                }
                Err(error) => match error.downcast_ref().map(|fault: &Fault| fault.code.as_str()) {
                    Some("no-match") => bail!(MATCH_GONE),
                    // A server that is busy still holds the seat.
                    Some("busy") | None if began.elapsed() < RECONNECTING => {
                        std::thread::sleep(Duration::from_secs(1))
                    }
                    _ => return Err(error),
                },
            }
        }
        Ok(())
    }

    fn note(&mut self, update: Update) -> Result<()> {
        let friend = update.view.side.other();
        if update.opponent != self.latest.opponent {
            self.tell(&update.opponent.describe(friend))?;
        }
        if update.rematch == Some(friend) && self.latest.rematch.is_none() {
            self.tell(&format!("{} wants a rematch.", friend.name()))?;
        }
        self.latest = update;
        Ok(())
    }
}

async fn greet(server: &str, code: &Code, greeting: &Order) -> Result<(Client, Update)> {
    let attempt = async {
        let mut client = Client::connect(server, code).await?;
        client.send(greeting).await?;
        anyhow::Ok((client.hear().await?, client))
    };
    let answer = timeout(CONNECTING, attempt).await.unwrap_or_else(|_| Err(anyhow!("it took too long")));
    match answer.map_err(|cause| anyhow!("{}", cause.root_cause())).with_context(|| no_server(server))? {
        (Notice::Update(update), client) => Ok((client, *update)),
        (Notice::Error(fault), _) => bail!(fault),
        (Notice::Tick, _) => bail!(no_server(server)),
    }
}

fn no_server(server: &str) -> String {
    format!("No Battleships server answers at {server}")
}

impl Opponent for Remote<'_> {
    fn view(&self) -> View {
        self.latest.view.clone()
    }

    fn act(&mut self, deed: Deed) -> Result<Option<String>> {
        let order = match deed {
            Deed::Place(ships) => Order::Place { ships },
            Deed::Fire(at) => Order::Fire { at },
            Deed::Resign => Order::Resign,
        };
        let before = self.progress();
        self.send(&order);
        while self.progress() == before && !is_interrupted() {
            match self.hear()? {
                Heard::Refusal(why) => return Ok(Some(printable(&why))),
                Heard::Reconnected if self.progress() == before => self.send(&order),
                _ => {}
            }
        }
        Ok(None)
    }

    fn wait(&mut self) -> Result<()> {
        let before = self.progress();
        if self.latest.opponent == Presence::Awaited {
            say(Presence::Awaited.describe(self.latest.view.side.other()))?;
        }
        while self.progress() == before && !is_interrupted() {
            self.hear()?;
        }
        // It was typed for a board that has changed since.
        forget_typing();
        Ok(())
    }

    fn listen(&mut self) -> Result<Meanwhile> {
        let before = self.progress();
        self.is_at_prompt = true;
        self.hear()?;
        Ok(match (self.progress() == before, std::mem::take(&mut self.is_at_prompt)) {
            (false, _) => Meanwhile::Overtaken,
            (true, false) => Meanwhile::Said,
            (true, true) => Meanwhile::Nothing,
        })
    }

    fn rematch(&mut self) -> Result<bool> {
        self.send(&Order::Rematch);
        say("Waiting for an answer…")?;
        let is_open = |latest: &Update| latest.view.phase.is_over() && latest.opponent != Presence::Left;
        while is_open(&self.latest) && !is_interrupted() {
            if matches!(self.hear()?, Heard::Reconnected) && is_open(&self.latest) {
                self.send(&Order::Rematch);
            }
        }
        Ok(!self.latest.view.phase.is_over())
    }

    fn leave(&mut self, leaving: Leaving) -> Result<()> {
        if leaving == Leaving::InputEnded && !self.way_back().is_empty() && !self.latest.view.phase.is_over()
        {
            return Ok(say(format!("Your seat is kept: {}", self.way_back()))?);
        }
        self.send(&Order::Leave);
        // A host's server must live long enough to pass it on.
        std::thread::sleep(MOMENT);
        Ok(())
    }
}
