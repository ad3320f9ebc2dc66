//! Where a server is, as people type it or paste it.

use crate::Code;
use axum::http::Uri;
use common::text::ParseError;
use std::{net::Ipv6Addr, str::FromStr};

pub const DEFAULT_PORT: u16 = 65432;
/// A match's code follows this.
pub(crate) const MATCHES: &str = "/battleships/match/";

/// A host, and whatever else came with it: `harbour.local`, `10.0.0.5:9000`, or a page's link to a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: Option<u16>,
    pub code: Option<Code>,
}

impl Address {
    pub fn read_port(text: &str) -> Result<u16, ParseError> {
        let port = text.trim().parse().ok().filter(|&port| port != 0);
        port.ok_or_else(|| ParseError::expected("a port from 1 to 65535", text))
    }
}

impl FromStr for Address {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        if text.parse::<Ipv6Addr>().is_ok() {
            return Ok(Self { host: format!("[{text}]"), port: None, code: None });
        }
        let unreadable =
            || ParseError::expected("an address such as 192.168.1.20, or a link to a match", text);
        let has_scheme = text.split('?').next().is_some_and(|start| start.contains("://"));
        let link = if has_scheme { text.into() } else { format!("ws://{text}") };
        let link: Uri = link.parse().map_err(|_| unreadable())?;
        let parameter = |name: &str| {
            let mut parameters = form_urlencoded::parse(link.query()?.as_bytes());
            parameters.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
        };
        let code = parameter("match").map(|code| code.parse()).transpose()?;
        if let Some(server) = parameter("server") {
            // Links within links could go on for ever.
            let server = server.split('?').next().unwrap_or_default();
            return Ok(Self { code, ..server.parse()? });
        }
        match link.scheme_str().map(str::to_ascii_lowercase).as_deref() {
            Some("http" | "ws") => {}
            Some("https" | "wss") => {
                return Err(ParseError::new(
                    "The terminal can't use an encrypted address. Open it in a browser.",
                ));
            }
            _ => return Err(unreadable()),
        }
        let (host, authority) = link.host().zip(link.authority()).ok_or_else(unreadable)?;
        let is_dotted_number = host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let after_host = authority.as_str().strip_prefix(host).ok_or_else(unreadable)?;
        if is_dotted_number && host.parse::<std::net::Ipv4Addr>().is_err() {
            return Err(unreadable());
        }
        let port = after_host.strip_prefix(':').map(Self::read_port).transpose()?;
        Ok(Self { host: host.to_ascii_lowercase(), port: port.or(has_scheme.then_some(80)), code })
    }
}
