//! Mails and mailboxes, with their attachments.

use super::{Intake, MOST_DEPTH, MOST_TEXT, Origin, Read};
use crate::class::record::{ClassRecord, Sender};
use crate::class::students::{Identity, Key};
use catalogue::text;
use mail_parser::decoders::html::html_to_text;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MessageParser, MimeHeaders, PartType};
use rustc_hash::FxHashSet;

/// Text that a teacher has copied from a mail's window has none of these.
const HIDDEN_HEADERS: [&str; 5] =
    ["mime-version:", "content-type:", "message-id:", "received:", "return-path:"];
/// In one mail. Each mail inside a mail takes room on the parser's stack.
const MOST_PARTS: usize = 500;

pub fn is_mailbox(bytes: &[u8]) -> bool {
    // A line of a chat may begin with "From" too.
    let after_first_line = bytes.splitn(2, |&byte| byte == b'\n').nth(1);
    bytes.starts_with(b"From ") && after_first_line.is_some_and(|mail| is_mail(".eml", mail))
}

pub fn is_mail(name: &str, bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(50_000)]).to_lowercase();
    let headers = || start.lines().take_while(|line| !line.is_empty());
    let has = |header: &&str| headers().any(|line| line.starts_with(header));
    is_header(bytes)
        && has(&"from:")
        && (name.to_lowercase().ends_with(".eml") || HIDDEN_HEADERS.iter().any(has))
}

fn is_header(line: &[u8]) -> bool {
    line.iter().find(|byte| !byte.is_ascii_alphanumeric() && **byte != b'-') == Some(&b':')
}

impl Intake<'_> {
    pub(super) fn read_mailbox(&mut self, origin: &Origin, bytes: &[u8]) -> Read {
        self.allow(bytes.split(|&byte| byte == b'\n').filter(|line| line.starts_with(b"From ")).count(), 0)?;
        let mut mails = Vec::new();
        for (index, mail) in MessageIterator::new(bytes).flatten().enumerate() {
            let before = std::mem::take(&mut self.records);
            self.read_mail(&origin.inside(&text!("class.mail", number = index + 1)), mail.contents())?;
            let sent = MessageParser::new()
                .parse_headers(mail.contents())
                .and_then(|it| Some(it.date()?.to_timestamp()));
            mails.push((sent, std::mem::replace(&mut self.records, before)));
        }
        // A student's first attempt is the first that is found, and some mailboxes begin with the newest.
        mails.sort_by_key(|(sent, _)| *sent);
        self.records.extend(mails.into_iter().flat_map(|(_, records)| records));
        Ok(())
    }

    pub(super) fn read_mail(&mut self, origin: &Origin, bytes: &[u8]) -> Read {
        let starts_a_part = |line: &&[u8]| {
            line.starts_with(b"--")
                || line.get(..13).is_some_and(|it| it.eq_ignore_ascii_case(b"content-type:"))
        };
        let parts = bytes.split(|&byte| byte == b'\n').filter(starts_a_part).count();
        if bytes.len() > MOST_TEXT || parts > 2 * MOST_PARTS {
            let headers = MessageParser::new().parse_headers(bytes);
            let sender = origin.sender.clone().or(headers.as_ref().and_then(sender_of));
            self.skip(&Origin { sender, ..origin.clone() }, text!("class.large-mail", parts = MOST_PARTS));
            return Ok(());
        }
        match MessageParser::new().parse(bytes) {
            Some(mail) => self.read_message(origin, &mail),
            None => self.add_text(origin, "", false),
        }
    }

    fn read_message(&mut self, origin: &Origin, mail: &Message) -> Read {
        let certain = origin.sender.clone().filter(|sender| sender.is_certain);
        let origin = &Origin { sender: certain.or(sender_of(mail)), ..origin.clone() };
        let first = self.records.len();
        let subject = mail.subject().unwrap_or_default();
        self.add_text(origin, subject, false)?;
        for part in &mail.parts {
            let attached = origin.inside(part.attachment_name().unwrap_or(text!("class.attachment")));
            match &part.body {
                PartType::Text(text) if part.attachment_name().is_none() => {
                    let own: Vec<_> =
                        text.lines().filter(|line| !line.trim_start().starts_with('>')).collect();
                    self.add_body(origin, text, &own.join("\n"))?
                }
                PartType::Html(html) => {
                    let own = html.split("<blockquote").next().unwrap_or_default();
                    self.add_body(origin, &html_to_text(html), &html_to_text(own))?
                }
                PartType::Message(inner) if attached.depth <= MOST_DEPTH => {
                    self.read_message(&attached, inner)?
                }
                PartType::Multipart(_) => {}
                _ => self.read(&attached, part.contents())?,
            }
        }
        self.tidy_mail(origin, first);
        Ok(())
    }

    /// A code that the sender only quotes may be anyone's. `own` is the text without what it quotes.
    fn add_body(&mut self, origin: &Origin, text: &str, own: &str) -> Read {
        let own: FxHashSet<_> = self.codes_in(own)?.into_iter().map(|code| code.text).collect();
        for code in self.codes_in(text)? {
            let sender = origin.sender.clone().filter(|sender| sender.is_certain || own.contains(&code.text));
            self.add_code(origin.place.clone(), sender, code);
        }
        Ok(())
    }

    /// A code may come as text and as HTML, beside a signature and a picture. Only a mail with none at all is listed.
    fn tidy_mail(&mut self, origin: &Origin, first: usize) {
        let mut seen = FxHashSet::default();
        let has_code = self.records[first..].iter().any(|record| matches!(record, ClassRecord::Code(_)));
        let sender = origin.sender.as_ref().map(|sender| sender.identity.label());
        let mut kept = self.records.split_off(first);
        kept.retain(|record| match record {
            ClassRecord::Code(found) => seen.insert((found.code.clone(), found.sender.clone())),
            ClassRecord::Skipped(skipped) if skipped.sender == sender => {
                skipped.text != text!("class.no-code")
                    && !(has_code && skipped.text == text!("class.not-text"))
            }
            _ => true,
        });
        if kept.is_empty() {
            self.skip(origin, text!("class.no-code"));
        }
        self.records.extend(kept);
        let is_own = |record: &ClassRecord| !matches!(record, ClassRecord::Code(found) if found.sender.is_some() && found.sender != origin.sender);
        if self.records[first..].iter().all(is_own) {
            self.disown_digest(first);
        }
    }
}

fn sender_of(mail: &Message) -> Option<Sender> {
    let from = mail.from()?.first()?;
    let keys = from.address().map(|address| Key::Mail(address.into())).into_iter().collect();
    Some(Sender {
        identity: Identity { name: from.name().unwrap_or_default().into(), keys },
        is_certain: false,
    })
}
