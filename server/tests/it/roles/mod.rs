//! Tries every route and message as every role, against the table in `roles.txt`.

mod campaign;
mod club;
mod company;
mod society;

use std::collections::BTreeSet;

use company::{Company, ROLES};
use serde_json::Value;

use crate::harness::*;

struct Row {
    /// The heading in brackets that it stands under. Each has roles of its own.
    part: &'static str,
    allowed: &'static str,
    given: &'static str,
    /// An HTTP method, or how the message is wrapped.
    verb: &'static str,
    request: &'static str,
}

fn rows() -> impl Iterator<Item = Row> {
    let lines = include_str!("../../roles.txt").lines();
    let mut part = "";
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).filter_map(
        move |mut request| {
            if request.starts_with('[') {
                part = request.trim_matches(['[', ']']);
                return None;
            }
            let [allowed, given, verb] = [(); 3].map(|()| {
                let word;
                (word, request) = request.trim_start().split_once(' ').unwrap();
                word
            });
            Some(Row { part, allowed, given, verb, request })
        },
    )
}

fn rows_of(part: &str) -> impl Iterator<Item = Row> {
    rows().filter(move |row| row.part == part)
}

impl Row {
    fn is_route(&self) -> bool {
        self.request.starts_with('/')
    }
}

fn try_all(rows: impl Iterator<Item = Row>) {
    let server = Server::start();
    let link =
        tinfield(&["address", "--link", "--database", &server.database.url]).succeeds().to_owned();
    let host_key = link.lines().next().unwrap().split('/').nth_back(1).unwrap();
    let (mut company, mut wrong) = (Company::gather(&server, host_key, "-"), Vec::new());
    for Row { allowed, given, verb, request, .. } in rows {
        let mut found = String::new();
        let mut answers = Vec::new();
        for role in ROLES.chars() {
            if !company.is_as(given) {
                company = Company::gather(&server, host_key, given);
            }
            let answer = company.ask(role, verb, request);
            assert!(answer.is_ok() || company.is_as(given), "{role} changed it: {request}");
            assert_ne!(answer, Err("fault".into()), "{role}: {request}");
            let is_a_slip = answer == Err("malformed".into()) && role == 'C' && verb != "FIRST";
            assert!(!is_a_slip, "this is refused for its form: {request}");
            found.push(if answer.is_ok() { role } else { '.' });
            answers.extend(answer.err());
        }
        if found != allowed {
            wrong.push(format!("{found}, not {allowed}: {verb} {request} {answers:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_route_obeys_those_that_it_should_and_no_others() {
    try_all(rows_of("battle").filter(Row::is_route));
}

#[test]
fn each_message_obeys_those_that_it_should_and_no_others() {
    try_all(rows_of("battle").filter(|row| !row.is_route()));
}

#[test]
fn the_table_has_all_that_the_openapi_document_has() {
    let api: Value = reply(Server::start().request("GET api/openapi.json", &[], "")).unwrap();
    let mut missing = BTreeSet::new();
    for (path, methods) in api["paths"].as_object().unwrap() {
        let fits = |row: &Row| {
            let parts: Vec<_> = row.request.split([' ', '?']).next().unwrap().split('/').collect();
            parts.len() == path.split('/').count()
                && path.split('/').zip(parts).all(|(it, part)| it == part || it.starts_with('{'))
        };
        for method in methods.as_object().unwrap().keys() {
            if !rows().any(|row| row.verb.eq_ignore_ascii_case(method) && fits(&row)) {
                missing.insert(format!("{method} {path}"));
            }
        }
    }
    for (schema, tag, verbs) in [
        ("ClientMessage", "type", &["FIRST", "SEND"][..]),
        ("Command", "do", &["COMMAND"]),
        ("Deed", "do", &["ACT"]),
        ("Decree", "do", &["DECREE"]),
    ] {
        for variant in api["components"]["schemas"][schema]["oneOf"].as_array().unwrap() {
            let start = format!("{{\"{tag}\": {}", variant["properties"][tag]["const"]);
            if !rows().any(|row| verbs.contains(&row.verb) && row.request.starts_with(&start)) {
                missing.insert(start);
            }
        }
    }
    // These carry the rows of the messages.
    let carriers = ["act", "command", "decree"].map(|it| format!("{{\"type\": \"{it}\""));
    assert_eq!(missing, carriers.into_iter().chain(["get /api/socket".into()]).collect());
}
