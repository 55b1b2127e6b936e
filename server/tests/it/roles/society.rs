//! Tries the rows of a part of the table whose roles are known by their cookies.

use serde_json::Value;

use super::Row;
use crate::harness::*;

/// A server as some rows suppose it. It is never changed: they are tried on copies.
pub struct Society {
    pub server: Server,
    /// Each role's letter and `Cookie` header, in the table's order.
    pub cookies: Vec<(char, String)>,
    /// What the table's `$WORDS` stand for.
    pub words: Vec<(&'static str, String)>,
    /// A query for rows of text, which differ once anything has been changed.
    pub state: &'static str,
}

/// `gather` makes a society as the second column says. Rows of one kind should stand together.
pub fn try_as_members(rows: impl Iterator<Item = Row>, gather: impl Fn(&str) -> Society) {
    let (rows, mut wrong) = (Vec::from_iter(rows), Vec::new());
    assert!(!rows.is_empty());
    for rows in rows.chunk_by(|one, next| one.given == next.given) {
        let Society { server, cookies, words, state } = gather(rows[0].given);
        let state = |server: &Server| {
            let mut rows = server.database.run(state, &[]);
            rows.sort();
            rows
        };
        let (before, mut copy) = (state(&server), server.twin());
        for Row { allowed, verb, request: written, .. } in rows {
            let request = words
                .iter()
                .fold(written[1..].to_owned(), |it, (word, text)| it.replace(word, text));
            let (path, body) = request.split_once(' ').unwrap_or((&request, ""));
            let (mut found, mut refusals) = (String::new(), Vec::new());
            for (role, cookie) in &cookies {
                let response = copy.request(&format!("{verb} {path}"), &[("cookie", cookie)], body);
                let is_obeyed = response.status().is_success();
                if state(&copy) != before {
                    assert!(is_obeyed, "{role} changed it: {written}");
                    copy = server.twin();
                }
                found.push(if is_obeyed { *role } else { '.' });
                if !is_obeyed {
                    let code =
                        serde_json::from_str::<Value>(response.body()).unwrap()["code"].take();
                    assert!(code != "fault" && code != "malformed", "{role}: {written}: {code}");
                    refusals.push(code.to_string());
                }
            }
            if found != *allowed {
                wrong.push(format!(
                    "{found}, not {allowed}: {verb} {written} {}",
                    refusals.join(" ")
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
