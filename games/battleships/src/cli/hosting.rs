//! Starts the server, and says where it is.

use anyhow::{Context, Result, ensure};
use battleships::net::{self, Limits};
use common::console::say;
use common::text::{ParseError, one_of};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::{future, path::PathBuf, str::FromStr};
use tokio::{net::TcpSocket, runtime::Runtime};

/// Where to listen.
#[derive(Clone, Copy)]
pub struct Interface(IpAddr);

impl FromStr for Interface {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = one_of(&[("lan", Ipv4Addr::UNSPECIFIED), ("localhost", Ipv4Addr::LOCALHOST)], text);
        let address = named.ok().map(IpAddr::from).or_else(|| text.trim().parse().ok());
        address.map(Self).ok_or_else(|| ParseError::expected("lan, or an IP address such as 127.0.0.1", text))
    }
}

/// Serves for as long as the runtime lasts. Returns the address to give to players.
pub fn start(
    runtime: &Runtime,
    Interface(ip): Interface,
    port: u16,
    site: Option<PathBuf>,
) -> Result<SocketAddr> {
    if let Some(site) = &site {
        ensure!(site.is_dir(), "There is no folder {}. `cargo xtask dist` builds the site.", site.display());
    }
    let _within = runtime.enter();
    let socket = if ip.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows, this would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    let wanted = SocketAddr::new(ip, port);
    let listener = socket.bind(wanted).and_then(|()| socket.listen(1024));
    let listener = listener.with_context(|| format!("Can't listen on {wanted}"))?;
    let port = listener.local_addr()?.port();
    runtime.spawn(net::serve(listener, site, Limits::default()));
    Ok(SocketAddr::new(if ip.is_unspecified() { own_address() } else { ip }, port))
}

/// Connecting a UDP socket sends nothing, but shows which of this computer's addresses faces the network.
fn own_address() -> IpAddr {
    let outward = || {
        let socket = UdpSocket::bind("0.0.0.0:0")?;
        // An address that is reserved for examples.
        socket.connect("192.0.2.1:9")?;
        socket.local_addr()
    };
    outward().map_or(Ipv4Addr::LOCALHOST.into(), |address| address.ip())
}

pub fn serve(interface: Interface, port: u16, site: Option<PathBuf>) -> Result<()> {
    let runtime = Runtime::new()?;
    let has_site = site.is_some();
    let address = start(&runtime, interface, port, site)?;
    say(format!("Serving Battleships matches at {address}"))?;
    if has_site {
        say(format!("Play at http://{address}/battleships/"))?;
    }
    if address.ip().is_loopback() {
        say("Only this computer can reach it. --address lan opens it to the local network.")?;
    }
    runtime.block_on(future::pending())
}
