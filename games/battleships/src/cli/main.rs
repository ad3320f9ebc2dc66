//! `battleships`: plays in the terminal, and serves matches.

mod board;
mod hosting;
mod opponent;
mod placing;
mod play;
mod question;
mod remote;
mod setup;

use anyhow::Result;
use battleships::net::{Address, DEFAULT_PORT, Token};
use battleships::{Code, Lengths, Level, Size};
use clap::{Args, Parser, Subcommand};
use common::{Seed, program};
use hosting::Interface;
use std::{path::PathBuf, process::ExitCode};

/// The captain's fleet against Jarnaby's. It asks for whatever the flags leave out.
#[derive(Parser)]
#[command(name = "battleships", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Serve matches, and the site, without playing
    Serve {
        /// A folder to serve beside the matches, such as dist
        #[arg(long, value_name = "FOLDER")]
        site: Option<PathBuf>,
        /// Where to listen: an IP address of this computer, or lan for the whole local network
        #[arg(long, default_value = "127.0.0.1")]
        address: Interface,
        /// 0 takes any free port
        #[arg(long, default_value_t = DEFAULT_PORT)]
        port: u16,
    },
}

#[derive(Args)]
struct Flags {
    /// host, join or computer
    #[arg(long)]
    role: Option<setup::Role>,
    /// To host: where to listen, or lan. To join: the host's address, or a link to the match
    #[arg(long)]
    address: Option<String>,
    /// [usually 65432]
    #[arg(long, value_parser = Address::read_port)]
    port: Option<u16>,
    /// The match to join, or a code of your own to host under
    #[arg(long)]
    code: Option<Code>,
    /// Take back your seat in that match
    #[arg(long)]
    token: Option<Token>,
    /// When hosting, serve this folder too, so that a browser can join
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// The computer's: easy, medium or hard
    #[arg(long)]
    level: Option<Level>,
    /// 8, 9 or 10 [default: 9]
    #[arg(long)]
    size: Option<Size>,
    /// One to five lengths, each from 1 to 8 [default: 5,4,3,3,2]
    #[arg(long, value_name = "LENGTHS")]
    ships: Option<Lengths>,
    /// Decides the computer's fleet and shots, and automatic placing
    #[arg(long)]
    seed: Option<Seed>,
    /// Resume a battle against the computer
    #[arg(long, value_name = "CODE", conflicts_with_all = ["level", "size", "ships", "seed"])]
    save: Option<String>,
}

fn main() -> ExitCode {
    program::main(run)
}

fn run(Arguments { command, flags }: Arguments) -> Result<()> {
    match command {
        Some(Command::Serve { site, address, port }) => hosting::serve(address, port, site),
        None => setup::begin(flags),
    }
}
